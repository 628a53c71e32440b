# The words that decide where lines and sentences end, and the labels of a note's own date.
layout:
  # A line that ends with one of these carries on.
  needs_more: [of, or, and, nor, for, with, without, to, the, in, on, by, from, at, an, any, no, not, never, denies, denied, deny, has, have, had,
    is, was, are, were, been, be, his, her, their, vs, versus, possible, probable, suspected, including, than, that, who, which, but, as, quit, about,
    approximately, may, might, could, does, did, she, he, if, whether, either, neither, since, until, out]
  # A line that starts with one of these carries on.
  continues: [and, or, nor, of, was, were, is, are, ago, which, vs, versus, but, than, cannot, has, had, have, been]
  never_ends_sentence: [dr, drs, mr, mrs, v, vs, approx, incl, eg, ie, poss, prob, susp, periph, mat, pat]
  # With a full stop, these end a sentence unless a lower-case word or a number follows.
  short_forms: [hx, pt, yr, yrs, mo, mos, wk, wks, pk, pks, tob, neg, dx, ft, lb, lbs, wt, ht, esp, abd, fam, gen, pulm, chol, ms, sx, eval, prev,
    jan, feb, apr, aug, sep, sept, oct, nov, dec, art, pos, vasc, dis, elev, insuff]
  # The ... of a pattern does not pass over these.
  contrasts: [but, whereas, although, though, however]
  # Where a form's fields were run together, a capital after one of these starts the next field.
  values: [no, "yes", n, y, none, never, denies, denied, former, current, day, days, negative, positive, active, resolved, inactive, refuted, unknown, smoker, cigarettes, absent, present, na, "true", "false"]
  page_number: [page <#> <of|/> <#>, pg <.|> <#> <of|/> <#>, "page: <#> <of|/> <#>", continued on next page, "- page <#> -", "( page <#> )"]
  # The labels that a page's header or footer holds beside its number.
  page_labels: [MRN, MR#, DOB, FIN, CSN, acct, account <#|number|no>, medical record <number|no>, "patient:", "name:", patient name, "pt:", printed <on|by|at|>, print date, generated <on|by>, run date, report request,
    confidential, continued, "cont'd", fax, encounter date, date of birth, unit <no|number>]
  # Real words that are one or two slips from a word that may be misspelt.
  real_words: [hypotension, hypotensive, hyperextension, hyperextensive, hyperintensive, hyperintense, hypertensin, cholecystostomy, cholecystotomy,
    cholecystectomies, hypocholesterolemia, hypolipidemia, hyperlipasemia, hypotriglyceridemia, depressor, depresses, depressant, depressions,
    depressing, diabetics, diabetica, diuretic, dietetic, smoky, smokey, stoking, soaking, smocking, smoked, smacker, stoker, snoring, sucking,
    hypercalcemia, hyperglycemia, hyperlipemic, periarthritis, osteochondritis, insufficient, arthritic, coronal, coronoid, choledochostomy,
    cholesteatoma, cholesteryl, triglycerin, cystolithiasis, reflex, quitting, quieting, quilting, obesely, anosmia, denise, provable, passible, negate,
    histoid, suspended, evident, washout, workout]
  # Cues that are recognised with a slip of the keyboard.
  misspellings: [denies, possible, probable, negative, history, suspected, questionable, borderline, evidence, without]
  note_date:
    - <admission|admit|discharge|service|visit|encounter|note|exam|examination|consult|consultation|procedure|surgery|appointment|today's|clinic|report|document|entry|transfer|evaluation|assessment|study> date
    - date of <admission|discharge|service|visit|encounter|note|exam|examination|consult|consultation|procedure|surgery|operation|evaluation|transfer|dictation>
    - date
    - dated
    - date/time
    - <DOS|DOA|DOV|DOE>
    - <admitted|discharged|seen|signed|dictated|filed|evaluated> <on|>
    - <encounter|visit|today|today is|admit|adm|as of|office visit|clinic visit|progress note>
    - <submitted|printed|completed|written|reviewed|created|recorded> <on|>
    - date <seen|completed|of form|of letter|of assessment|of review>
  other_date: [DOB, D.O.B., date of birth, birth date, birthdate, born, born on, <quit|start|stop|onset|end|due|cessation> date, date <quit|stopped|noted|started>,
    date ceased]

# The headers of tables' columns, by what each holds. Two or more in a row make a header.
columns:
  condition: [problem, problems, condition, conditions, diagnosis, diagnoses, disease, illness, medical history, medical condition, description, problem name, <family|medical> problem, procedure, surgery]
  relative: [mother, father, sibling, siblings, grandparent, grandparents, relation, relations, relationship, relative, relatives, family member, family members, "relative(s)", "relation(s)", family, who, family history]
  self: [self, you, patient, personal]
  allergen: [allergen, allergens, <active|> allergy, reaction, reactions, "reaction(s)", criticality]
  status: [status, clinical status, verification, verification status, confirmation, response, answer]
  "yes": ["yes"]
  "no": ["no"]
  date: [date, dates, noted, noted date, date noted, onset, onset date, date of onset, <date|> recorded, recorded date, effective <date|dates>, diagnosed date, resolved date, last updated, entered, as of, observation date]
  quit_date: [quit date, date quit, end date, stop date]
  start_date: [start date]
  amount: [packs/day, packs per day]
  years: [years, years used, years smoked]
  total: [pack years, pack-years, total pack years]
  value: [value, result, results, amount, quantity]
  reference: [reference range, ref range, reference, reference interval, range, normal range]
  other: [resolved, unit, LOINC, vital sign, abnormal flag, POA, chronic, system, neg/pos, last done, due date, problem description, comments, comment, notes, details, name, age of onset, age at onset, onset age, age, type, types, tobacco use, tobacco, code, ICD-10, ICD-10 code, severity, laterality, question, item, period, observation,
    source, provider, priority, component, test, units, flag, medication, sig, dispense, refills, refill, dose, route, frequency, category, social history observation, social history element, topic, alive, cause of death]
