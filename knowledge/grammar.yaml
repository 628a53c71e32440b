# The words that shape a sentence. The parser knows these and no others: any other word is a noun, unless it stands where only a verb can.
lists:
  be: [is, was, are, were, be, been, being]
  have: [has, have, had]
  parent: [mother, father, mom, dad, mum, parent, parents]
  male_relative: [father, dad, brother, son, husband, uncle, nephew, grandfather, grandpa, grandson, <step|half|grand|great grand|god|foster> <father|brother|son|dad>, stepfather, stepson, stepdad, stepbrother, godfather, boyfriend, bro,
    MGF, PGF, <father|brother|son>-in-law, ex-husband, fiance, hubby, granddad, grandad, daddy, papa]
  female_relative: [mother, mom, mum, sister, daughter, dtr, wife, aunt, niece, grandmother, grandma, granddaughter, stepmother, stepdaughter, stepsister, godmother, <step|half|grand|great grand|god|foster> <mother|sister|daughter|mom>, MAunt, PAunt,
    girlfriend, sis, MGM, PGM, <mother|sister|daughter>-in-law, ex-wife, fiancee, granny, gran, nan, nana, mam, mama, auntie, stepmom, MOC, MOP]
  other_relative: [parent, parents, sibling, siblings, sib, sibs, brothers, sisters, sons, daughters, children, kids, cousin, cousins, aunts, uncles,
    grandparent, grandparents, grandchild, grandchildren, grandmothers, grandfathers, relative, relatives, spouse, partner, twin, family <member|members>,
    <his|her|the|whole|entire|immediate|their|my> family, friend, friends, roommate, roommates, housemate, housemates, neighbor, neighbour,
    coworker, coworkers, co-worker, co-workers, colleague, donor, caregiver, significant other, visitor, another patient, other patient, FOB,
    <maternal|paternal|mother's|father's> side, both sides of <the|his|her> family, <his|her|their> <child|baby|infant>, carer, in-laws, stepchildren, nieces, nephews,
    grandkids, grandsons, granddaughters, offspring, kin, flatmate, cellmate, boss, landlord, <his|her|their|my> <dog|cat>, companion, household <member|members>,
    <his|her|their|the> <youngest|eldest|oldest>, a family, other people]
  brought_by: [<brought|accompanied|driven|escorted> <in|here|today|> by, <brought|driven> to ... by]
  evidence: [evidence, sign, signs, proof, hint, trace, basis, support, criteria, case, bout, label, problem, problems, trouble, issue, issues, difficulty, difficulties, use, usage, symptom, symptoms, sx, s/s, s/sx, finding, findings, features, stigmata, indication, suggestion, diagnosis, dx,
    documentation, record, mention, report, complaint, complaints, episode, episodes, presence, component, element, degree, form, type]
  contracted: ["<doesn|don|didn|hasn|haven|hadn|isn|wasn|aren|weren|couldn|wouldn|won|can>'t", doesnt, dont, didnt, hasnt, cannot]
  fillers: [initially, eventually, so much as, <able|managed> to, any, some, other, such, these, those, all, also, ever, still, yet, really, actually, currently, now, previously, formally, officially, very, most, more, quite, rather,
    somewhat, otherwise, further, later, longer, even, much, at all, always, already, indeed, thus far, so far, to date, anywhere, whatsoever, therefore, thus, hence, as yet, in fact,
    at any <time|point>, again, too, then, just, only, soon, well, often, sometimes, usually, clinically, typically, basically, herself, himself, personally, since been, today,
    prior, previous, past, known, documented, established, underlying, definite, obvious, overt, frank, apparent, significant, clear, gross, true, active, acute, chronic, new,
    new onset, recent, current, early, undiagnosed, untreated, occult, silent, concomitant, coexisting, associated, residual, recurrent, formal, clinical, radiographic, angiographic,
    sonographic, objective, convincing, visible, demonstrable, appreciable, following, older, younger, elder, oldest, youngest, maternal, paternal, several, multiple, many, adult,
    biological, late, first-degree, identical, live-in, elderly, teenage, type <1|2|I|II>, essential, major, obstructive, sole, main, little, personal, real, actual, genuine, proper,
    full-blown, incipient, subclinical, evolving, emerging, masked, latent, unrecognized, unrecognised, superimposed, concurrent, comorbid, occlusive, hemodynamically significant,
    <known|> case of, k/c/o, <year|years|yr|yrs|y|month|months|week|weeks|day|days> old, yo, y/o, <a|> <touch|bit|spot> of, medical, pertinent, relevant, single, non insulin <requiring|dependent|treated>]
  lasting: [longstanding, long-standing, preexisting, pre-existing, baseline, known, well-known, usual]
  possessive: [his, her, <his|her> own, their, your, my, "<the|> <patient|pt>'s"]
  severity: [mild, mildly, moderate, moderately, severe, severely, marked, markedly, advanced, extensive, minimal, small, large, slight, slightly, diffuse, stable,
    controlled, uncontrolled, well-controlled, poorly controlled, diet-controlled, morbid, end-stage, scattered, persistent, unchanged, bad, heavy,
    current, daily, occasional, occ, bilateral, multiple, numerous, chronic, ongoing, social, rare, regular, light, continued]
  taking: [take, takes, taking, took, taken, uses, using, used, start, starts, started, starting, resume, resumed, prescribed, receive, receives, received, receiving, wear, wears, wearing]
  placing: [in, among, on, into, <runs|run|ran> <in|on>, affecting, affects, affected]
  escort: [BIB, <@brought_by>, <presents|presented|presenting|comes in|came in|here|returns> with]
  reason: [for, to treat, to control, to help, to help with, to lower, to reduce, to manage, to protect, as treatment for, re]
  grounds: [given, in light of, in view of, based on, considering, because of]

grammar:
  # PARTS. Each word has one; where two lists hold it, the later one wins.
  noun: [<his|her|the|their> family <doctor|physician|practitioner>, <@evidence>, present illness, use, record, control, results, findings]
  # Stands before a noun or among verbs, and is no distance between a cue and its mention.
  modifier: [a, an, the, <@fillers>, <@lasting>, <@possessive>, <@severity>, non]
  # A verb that no list below holds lets a denial through to its object, as an unknown one does.
  verb: [<gave|given> up, continue, continues, continued, cont, became, become, becomes, needs, need, needed, requires, required, require, underwent, undergo, undergoing, lives, works, died, passed,
    expired, deceased, follows, followed, quit, stopped, going, goes, went, came, wants, want, means, presents, presented, keeps, leaves, tried, began, gave, born]
  auxiliary: [<@be>, <@have>, having, does, do, did, will, would, shall, should, can, could, may, might, must, "'s got", "'ve", am]
  pronoun: [he, she, you, they, I, we]
  preposition: [<@brought_by>, BIB, <@placing>, <@reason>, at, by, since, after, before, during, about, regarding, per, via, under, over, like, unlike,
    according to, as per, through, upon, near, against, around, toward, towards, until, till, beneath, below, above, overlying, underneath, within, as, than,
    across, behind, along, beside, complicating, involving, throughout, atop, amid, alongside, between, prior to, despite, in spite of, beyond, <referred|admitted|here|seen> for]
  to: [to]
  of: [of]
  with: [with, w/, now with, <crippled|disabled|afflicted|stricken|debilitated|bedridden|housebound> <by|with>, <suffering|dying> <from|with|of>, p/w, a/w,
    <presents|presented|presenting|admitted|comes in|came in|here|returns|referred|transferred> <with|w/>]
  # Makes what follows the cause or the setting of something else.
  cause: [due to, d/t, secondary to, 2/2, because of, caused by, related to, attributed to, attributable to, owing to, from, on the basis of, as a result of,
    result of, resulting from, in the setting of, in setting of, i/s/o, iso, in the context of, in light of, in view of, given, associated with, c/b,
    superimposed on, on top of, explained by, driven by, induced by, contributing to, exacerbated by, worsened by, limited by,
    down to, <contribution|manifestation|consequence|reflection|effect|effects> <from|of>, on account of, arising from, stemming from, coming from]
  # Gives examples of the noun before it.
  such_as: [such as, namely, specifically, in particular, including, incl, incl., e.g., e.g, i.e., for example, these include, "including <,|> but <,|> not limited to"]
  # Ends the reach of a denial or a doubt, and keeps the subject.
  except: [bar the, except, except for, other than, aside from, apart from, besides, save for, with the exception of, excepting, only for, barring]
  # Opens a clause of time or reason.
  subordinate: [when, while, where, whenever, because, unless, whilst, so that, now that, once, as <he|she|it|this|there>]
  # Opens a new main clause.
  contrast: [but, however, although, though, whereas, so, nevertheless, instead, "->", "=>", →, albeit, nonetheless, notwithstanding, that said, and then, and yet, ", yet", ", just", ", only", ", then"]
  that: [that]
  who: [who, whom, whose, which]
  and: [and, "&", as well as, plus, along with]
  or: [or, nor, and/or]
  versus: [versus, vs, vs., v.]
  # Negates a verb, or the noun straight after it.
  not: [not, never, <@contracted>, at no <time|point|stage>, by no means, in no way, hardly, <fails|failed> to, yet to]

  # WHAT VERBS DO. A verb may be in several lists.
  linking: [<@general_truth>, <@likeliest>, <@still_open>, <@be>, am, "<isn|wasn|aren|weren>'t", remains, remain, remained, seems, seem, seemed, appears, appear, appeared, looks, look, sounds, sound, proved, proves, <turned|turns|turn> out,
    represent, represents, reflect, reflects, constitute, constitutes, <amount|amounts> to, <qualify|qualifies> as, include, includes, included, feel, feels, felt, feeling,
    <look|looks|sound|sounds|seem|behave> like]
  possessing: [<gone|go|went> into, <@have>, having, "'s got", "'ve", "<hasn|haven|hadn>'t", hasnt, carries, carry, carried, <suffer|suffers|suffered> <from|>, got, get, gets, getting, experience, experiences, experienced,
    experiencing, exhibit, exhibits, exhibited, displays, display, dealing with, battles, battling, struggles with, develop, develops, developed, developing, harbor, harbour]
  doing: [do, does, did, "<doesn|don|didn>'t", doesnt, dont, didnt]
  # With one of these, a statement is a doubt ("may have"), or a general truth ("can cause", "will develop").
  may: [may, might, could]
  can: [known to <raise|increase|cause>, occasionally, can, often, usually, commonly, typically, sometimes]
  will: [will, would, shall, should, must, going, eventually]
  # Finds or establishes a condition. Negated, it denies its object, or its subject if it has none.
  finding: [known <for|with>, <consistent|compatible> with, <typical|characteristic|diagnostic> of, treated, show, shows, showed, shown, showing, reveal, reveals, revealed, revealing, demonstrate, demonstrates, demonstrated, demonstrating, find, finds, found, see, sees, saw, seen,
    confirm, confirms, confirmed, confirming, identify, identifies, identified, detect, detected, noted, visualized, visualised, appreciated, observed, elicited, palpated, heard, encountered,
    evident, indicate, indicates, indicated, indicating, support, supports, supported, <bear|borne|bore> out, substantiate, substantiated, corroborate, upheld, diagnose, diagnosed, diagnosing, dx'd,
    labeled, labelled, recorded, mentioned, reported, endorsed, known to, <meet|meets|met|meeting|fulfill|satisfy|reach|reached|reaching>, fit, apply, exist, occurred, emerged, materialized,
    <troubled|bothered|afflicted|affected|complicated|accompanied> by, aware, told, developed, <suggest|suggests|suggesting|suggested>, <point|points|pointing> to]
  # Takes a clause, and passes a denial on to it: "I do not think that she has".
  believing: [think, thinks, thought, believe, believes, believed, told, tell, feel, feels, felt, consider, considered, deemed, judged, regard, know, knows, knew, known to, aware, appear, appears, seem, seems,
    recall, remember, suspect, suspects, suspected, said, found, find]
  # After a relative, makes them the informant.
  reporting: [claim, found, finds, reports, reported, report, states, stated, says, said, notes, noted, describes, described, thinks, believes, feels, felt, suspects, wonders, confirms, confirmed,
    recalls, mentions, mentioned, tells, told, claims, insists, adds, admits, denies, denied, noticed, notices, observed, observes, witnessed, witnesses, suggests, clarifies,
    clarified, called, calls, brought, brings, bring, asks, asked, worries, worried, concerned, deny, denying, admit, admits to, admitted to, complain of, complains of, complaining of, mention, describe, endorse, state, say, complains, endorses, provides,
    provided, gives, translates, interprets, nags, wants, manages, helps, administers, checks, updated, aware, agrees, corroborates, volunteers, relates, hears, caught, catches,
    remembers, remembered, knows, knew, recalled, explains, answers, answered, indicates, indicated, shares, shared, disclosed, discloses, revealed,
    alleges, estimates, assures, lists, listed]
  # Brings a condition about, so that with "can" or "may" it has not happened.
  causing: [known to <raise|increase|cause>, go on to, cause, causes, caused, causing, <lead|leads|leading> to, <result|results> in, develop, develops, trigger, triggers, worsen, precipitate, raise, raises, bring on, induce, produce,
    contribute to, occur, arise, ensue, follow, progress to, turn into, end up with, become, affect, damage, harm, increase, increases, interfere]
  # Makes its subject the cause of a complaint, so that with "may" it is in doubt.
  explaining: [explain, explains, account for, contribute, contributing, <play|playing> a role, fit, driving, underlying, involved, responsible, to blame]
  # Does something to a condition that is there, so that denying the verb leaves the condition.
  handling: [treat, treats, treated, treating, manage, manages, managed, managing, controls, controlling, help, helps, helped, helping, tolerate, tolerates, tolerated, improve, improves, improved, worsened,
    resolve, resolved, persists, respond, responded, responding, check, checks, monitor, monitors, monitored, address, addressed, aggravate, aggravated, relieve, relieved, bothering, afford, changed,
    hospitalized, intubated, followed, affecting, <@taking>]
  # Takes a drug or has a habit.
  using: [<@taking>, drink, drinks, drank, drunk, consume, consumes, consumed, abuse, abuses, abused, chew, chews, chewed, touch, touched, enjoys, smoke]
  plural: [do, "don't", are, were, have, remain, seem, appear, <all|both> <negative|denied|absent|neg|excluded|ruled out|no>, none <ever|of these|of them|of the above>, denies <all|both|x <#>>]

  # WHAT NOUNS AND LINKS SAY. A word may be in several lists.
  patient: [<daughter|son|dtr> <reports|states|says|relates|notes|confirms|thinks> <that|> <her|his|> <mom|mum|mother|dad|father>, patient, pt, the patient, this patient, herself, himself, <his|her> own, "<the|> <patient|pt>'s", personal, personally, self, veteran, recipient, client, proband, <mr|mrs|ms> <.|>]
  relative: [<@male_relative>, <@female_relative>, <@other_relative>]
  male: [he, his, his own, him, himself, <@male_relative>, man, male, gentleman, gent, boy, <#> <yo|y/o|> M, yom]
  female: [she, her, her own, herself, <@female_relative>, woman, female, lady, girl, mrs <.|>, <#> <yo|y/o|> F, yof]
  # People in general, of whom nothing is said about the patient.
  anyone: [a person, those <taking|on>, infants, babies, people, patients, pts, persons, individuals, adults, anyone, anybody, someone, everyone, women, men, subjects, populations, those who, residents, visitors, athletes]
  article: [a, an, the]
  # These take the condition for granted, so that no doubt or denial reaches it.
  possessive: [<@possessive>]
  # So do these, unless a cue stands straight before them: "probable longstanding hypertension".
  lasting: [<@lasting>]
  # Before an entry of a list, shows that it is a finding of its own.
  severity: [<@severity>]
  # Says what the patient is, which the "no" of an earlier entry cannot deny: "no tenderness, obese".
  describing: [depressed, obese, morbidly obese, smoker, diabetic, hypertensive, asthmatic]
  # The same, after it.
  status: [controlled, well controlled, well-controlled, poorly controlled, uncontrolled, diet-controlled, stable, on, since, s/p, status post, x, at goal, improving,
    worsening, unchanged, compensated, in remission, dx'd, present, positive]
  # Nouns that take a condition for granted: denying the noun does not deny the condition.
  presupposing: [change, source, cause, causes, etiology, explanation, exacerbation, exacerbations, flare, flares, flare-up, flare-ups, flareup, flareups, attack, attacks, worsening, progression, recurrence, relapse, complication,
    complications, decompensation, decompensated, control, management, treatment, therapy, medication, medications, meds, medicine, medicines, pills, regimen, improvement, increase, decrease, difference, follow-up, followup,
    admission, admissions, hospitalization, hospitalizations, sequelae, severity, resolution, deterioration, crisis, urgency, emergency, relief, retinopathy, neuropathy, nephropathy,
    ketoacidosis, foot, ulcer, ulcers, inhaler, inhalers, tophi, tablets]
  # Nouns that stand for the condition itself: "no evidence of", "a diagnosis of".
  evidence: [<an|a> <issue|problem|feature|factor>, <a|the> <first|initial> attack, first attack, risk factors, illness, <@evidence>, history, hx, <medical|health> <problems|conditions|issues>, illnesses, conditions, diseases, diagnoses, comorbidities, reason, grounds, following, level, threshold, range]
  # Tests, whose results speak of what they were done for.
  test: [study, studies, test, tests, testing, result, results, workup, work-up, evaluation, scan, ultrasound, echo, biopsy, imaging, labs, aspirate, CT, MRI, x-ray, PSG, cath]
  # Words that refer back to a condition.
  referring: [it, this, that, them, both, either, one, none, neither, these, each, <the|this|that> <diagnosis|disease|condition|entry|label|same|latter>, <any|all|none|each> of <these|them|those|the above>]
  # "Department of", "clinic for".
  institution: [services, service, unit, clinics, department, dept, division, clinic, center, centre, institute, journal, association, society, foundation, college, school, office, professor, director]
  # Common conditions. A word of doubtful sense that stands among them is a condition too.
  condition: [HTN, hypertension, DM, diabetes, T2DM, CAD, CHF, HLD, hyperlipidemia, COPD, CKD, ESRD, GERD, OSA, asthma, anxiety, depression, obesity, arthritis, osteoarthritis, OA, gout, anemia, cancer, stroke, CVA, TIA,
    MI, afib, AF, hypothyroidism, hypothyroid, thyroid, migraine, migraines, insomnia, seizures, epilepsy, dementia, osteoporosis, PTSD, ADHD, bipolar, IBS, BPH, neuropathy, fibromyalgia, glaucoma,
    cholesterol, blood pressure, disease, disorder, syndrome, PAD, PVD, reflux, eczema, hernia, ulcers, heartburn, schizophrenia, alcoholism]
  # After a drug, introduces its reason.
  purpose: [<@reason>, to prevent, indication, indications, prescribed for, used for, taken for, dx, diagnosis]
  # After "for", these give no reason; after an answer, they only qualify it.
  not_reason: [now, years, months, weeks, days, decades, the <past|last|next|time being|duration|first|rest>, past, last, next, about, approximately, over, almost, nearly,
    at least, a <long|while>, some time, life, discharge, home, today, tonight, surgery, procedure, the <procedure|surgery|night|day>, this, that, it, same, which,
    per, currently, previously, clinically, here, yet, either, again, initially, too, also, x, ever, at all, herself, himself, AKI, hypotension, NPO, contrast, refill, refills, cost, insurance,
    rescue]
  # Before a relative, places the condition in them. "Who" and "one" look for a person.
  place: [<@placing>, who, whom, whose, one]
  # "Never been treated for" denies the condition, and "not treated" does not.
  ever: [never, ever]
  # Prepositions that may also open a clause.
  conjunction: [since, after, before, until, till, as]
  # Opens a clause about what has not happened yet.
  awaiting: [until, till, til, unless]
  # Before a relative, makes them the patient's company.
  escort: [<@escort>]
  # Says that something recorded was wrong.
  correction: [error, in error, erroneous, erroneously, incorrect, incorrectly, mistake, mistaken, mistakenly, misdiagnosed, misdiagnosis, mislabeled, mislabelled, correction, corrected,
    wrong, wrongly, inaccurate, retract, retracted, removed from, remove from, struck, disregard, addendum, in fact, actually, turned out, clarification, refuted, disproved, disproven,
    withdrawn, copied forward, carried forward, carried over, belongs to, another patient, amended, erratum, not accurate, not correct, not true,
    misattributed, wrong <patient|chart|pt>, does not belong, typo, dictation error, to clarify, on review, spurious, delisted, inactivated,
    not <his|hers|ours>, <taken|took|take|taking|crossed> ... off <the|his|her> <problem list|list|chart>, out of date, outdated, stale,
    <not|no longer> <valid|accurate|applies>, invalid, coding error, merged, deleted, have removed]
  # In a question, shows that a form asks the patient.
  addressee: [you, your, ever, any, history of, hx of, h/o, does, has, is, did, patient, pt, the patient]
  # Introduces the grounds for a judgment: "gout is unlikely, given the urate".
  grounds: [<@grounds>, as, as <he|she|it|this|there>]
  # Opens a list of the patient's own, in which a family history is one entry.
  own_risks: [risk factors, risk factor, RFs, CRFs]
  ticked: [(/), "[/]", "[x]", "(x)", "[✓]", "[✔]", "[√]", "[*]", "[+]", "{x}", "_x_", "__x__", "__x_", "_x__", "___x___", ☒, ☑, ✓, ✔, ✗, ✘, ⊠, ◉, √, (•), "[•]", (*), "[xx]", 🗹, 🗷, 🗵, ✅, ⦿, ▣, (●), "[■]", (✓)]
  unticked: ["[ ]", "( )", "[_]", "[__]", "{ }", ☐, □, ◯, ❑, ❏, ▢, ◻, ⬜, 🞎, 🞏, 🗆, (_), ___, ____, _____, __]
  # The limits of a band in a scoring key: "> 20", "20 or more".
  comparison: [over, under, above, below, "<", ">", "< =", "> =", ≤, ≥, "> or =", "< or =", less than, greater than, more than]
  open_ended: [<or|and> <more|less|greater|higher|lower|above|below|over|up>]
  # Phrases that hold a cue but are none.
  false_cue:
    - negative <past|> medical history
    - <grateful|obliged|appreciate it> if <you|>
    - <FH|FHx> <yes|y>
    - in case <#>
    - in case <one|two|three>
    - otherwise <negative|neg>
    - chief concern of
    - in no uncertain terms
    - <tobacco use|tobacco|smoking> <screen|screening>
    - social <history|hx> <is|> <significant|notable|positive|remarkable> for
    - not <only|just|necessarily|surprisingly|uncommon|unusual|infrequently>
    - <no|without|little> <question|doubt> <that|about|of|>
    - gram <negative|positive>
    - <no|without> <incident|delay|wonder|matter>
    - without <difficulty|complication|complications>
    - no longer <denies|disputes|doubts>
    - or <more|less|so|greater|fewer|higher|lower|above|below|older|younger|thereabouts>
    - no <known|> <drug|medication|food|> allergies
    - not <otherwise specified|elsewhere classified>
    - non <insulin|compliant|adherent|obstructive|ischemic|critical|smoker|smoking|tender|distended|focal|productive|healing|cardiac|specific|occlusive|radiating|alcoholic|invasive|st|q|contrast|displaced>
    - as ... as possible
    - <if|when> <at all|> <possible|needed|tolerated|necessary|able>
    - <risk factors|risk factor|RFs|RF>
    - <mother|father> of <#|two|three|four|five>
    - family <medicine|practice|physician|doctor|meeting|practitioner>
    - history <and|&> physical
    - <in|since|last|of|until> may
    - may <#>
    - <high|moderate|intermediate|low|elevated|increased|surgical|operative|cardiac|fall|aspiration> risk <given|due to|because of|with|patient>
    - dear <colleague|friend>
    - no stranger to
    - not without
    - no <better|worse|different>
    - <cannot|can not> be denied
    - if <you|he|she> <keep|keeps|continue|continues|carry on|carries on|go on|goes on>
    - donor <site|sites|nephrectomy|evaluation|candidate|work-up|workup|clinic>
    - <ongoing|his|her|cardiac|cardiovascular|vascular|coronary|multiple|several> risks
    - no <acute|apparent|obvious|> distress
    - social <history|hx>
