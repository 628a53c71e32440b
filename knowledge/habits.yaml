# The words that all habits share. A stretch of a sentence is read by the parts that its words play, and a phrase may play several.
# <@it> stands for the habit's own things ("tobacco"), <@doing> for its verbs ("smoke", "smoking") and <@did> for their past.
# Denials, relatives, conditions, forms and tables are the grammar's work, as they are for a disease.
lists:
  whether_still: [<whether|if> <this|that|it> <is ongoing|is current|continues>, <whether|if> <he|she> still <does|>]
  a_day: [<a|per|each|every|/|q|q.> <day|d>, daily, qd, q.d., <a|per|each|every> <night|evening|morning>, nightly, most <days|evenings|nights>]
  a_week: [<a|per|each|every|/|q> <week|wk|weekend>, weekly]
  to_quit: [quit, stop, cut down, cut back, give up, discontinue, abstain, reduce, decrease, refrain, cease, wean, taper]
  quitting: [quitting, stopping, cutting down, cutting back, cessation, giving up, weaning, tapering, reducing, minimizing]
  household_place: [home, house, household, apartment, car, indoors, inside, residence]
  quit_field: [<quit|stop|cessation|end> <date|year>, <date|year> <quit|ceased|stopped|of cessation|of quitting>, last attempt to quit, <years|yrs> since <quitting|quit|cessation|stopping>, <years|yrs> quit,
    <did|did you|when did you> <quit|stop>]
  # For a habit that has no diagnoses, users or verbs of its own.
  common_diagnoses: [<@it> <use|abuse|misuse|dependence|dependency|addiction|use disorder|habit|consumption|intoxication|withdrawal>]
  common_users: [<@it> <user|abuser|addict|smoker|drinker|chewer>]
  common_verbs: [smoke, smoking, drink, drinking, vape, vaping, chew, chewing, inject, injecting, snort, snorting, using]
  common_uses: [smokes, drinks, vapes, chews, injects, snorts, sniffs, inhales, eats]
  common_used: [smoked, drank, vaped, chewed, injected, snorted, sniffed, inhaled]

habits:
  quit:
    - <quit|quitted|quits|stopped|ceased|discontinued|d/c'd|dc'd|d/ced|dced|abstinent|abstained|abstaining|abstinence|kicked|d/c>
    - <gave|given|giving> <it|them|that|this|> up
    - <put|laid|threw|thrown> <them|it|> <down|away|out>
    - <kicked|dropped|broke|shook|beat> <the|that|his|her> habit
    - <@it> free
    - <@doing> free
    - <off|free of|free from|clean from|done with|through with> <the|> <@it>
    - <off|done with|through with> <them|it>
    - <last|final|very last> <@it>
    - <last|final|very last> <@doing>
    - last <use|used|puff|pack|drag|one|time|lit up|had one>
    - last <@did>
    - <since|after|before|upon|until|prior to|reports|reported|following> <quitting|stopping|cessation>
    - <switched|switching|changed|transitioned> <completely|entirely|> <to|from|over to>
    - <successful|achieved|completed|status post|s/p> <<@it>|> cessation
    - <successful|achieved|completed|status post|s/p> <@doing> cessation
    - <able|managed> to <quit|stop>
    - <finally|eventually> succeeded
    - <swore|weaned> off
    - <traded|replaced|swapped|ditched|abandoned|renounced|stubbed out>
    - <packed|jacked|chucked> <it|them|> in
    - <gave|given|put> <the|his|her|your> <@it> <away|up|down>
    - <stayed|remained|remains|stays|been|kept> off
    - left <it|them|> <behind|off>
    - <@quit_field>
  # Labels that say nothing until they have a value.
  field: [route, <@quit_field>, status, type, types, comment, comments]
  # Wanting, trying or being told to stop: the patient has not stopped.
  urged:
    - <be|get|come> off <them|it>
    - never <managed|been able> to
    - to <@to_quit>
    - <quitting|stopping>
    - <should|must|will|would|could|can|cannot|can't|won't|please|might|may|help|helping|help you|help him|help her|you> <@to_quit>
    - <about|on|in|of|for|re|regarding|consider|considering|contemplating|discussed|recommend|recommended|advised|encouraged|encourage|tried|try|trying|difficulty|trouble|toward|towards> <@quitting>
    - <cessation|quitline|precontemplative|pre-contemplative|contemplative|precontemplation>
    - <cut|cutting|cuts> <it|> <down|back>
    - <quit|cessation> <attempt|attempts|line|plan|aids>
    - <failed|unsuccessful> <quit|attempts|attempt>
    - <stop|discontinue> <@it>
    - <stop|discontinue> <@doing>
    - <set|setting|target|planned|picked|chose|chosen> <a|> quit date
    - <counseled|counselled|counseling|counselling>
    - <unless|until|if|when|once|provided> <he|she|the patient|pt> <stops|quits|gives up|is off|comes off|has stopped|has quit|has given up>
    - <needs|need|ought> to be <@it> free
    - <whittled|weaned|trimmed> <it|> down
    - <get|getting|come|coming|be> off <the|> <@it>
    - quit <@doing> <tips|class|classes|program|resources|line|aid|aids|hotline|pamphlet>
  # Advice that is addressed to anyone.
  generic:
    - <@doing> cessation <is|remains> <the|a>
    - <facility|facilities|campus|campuses|hospital|hospitals|building|buildings|grounds|site|sites> <is|are> <a|> <@doing> free
    - <no one|nobody> <should|may|must> <@doing>
    - <@doing> is <a|the> ... <cause|risk factor>
    - if <you|u|applicable>
    - <avoid|avoiding|avoidance|refrain from|do not|don't|should not|must not|shouldn't|not to> <start|use|all|> <@it>
    - <avoid|avoiding|avoidance|refrain from|do not|don't|should not|must not|shouldn't|not to|allow|permit> <start|> <@doing>
    - <@doing> <can|may|increases|raises|causes|slows|delays|impairs|harms|is bad|is harmful|is not allowed|is prohibited|is not permitted|is a leading|is the leading|is a major|is dangerous>
    - <1-800|800> quit now
    - anticipatory guidance
    - no <@doing> <near|around|or open|while on|while using|with oxygen|allowed|permitted>
    - <raise|raises|increase|increases> <the|your> <chance|risk|chances>
    - <things like|things that>
    - must be <off|free of>
    - <policy|boilerplate|standard advice|standard education|standard instructions>
    - <is|are> <more common|commoner|more likely> <with|in|among>
  relapse: [<picked|took> <the|> <@it> <back up|up again>, went ... back to, relapse, relapsed, relapsing, resumed, resuming, restarted, re-started, <started|starting|began|picked|took> <it|them|> <back|up|back up|> again, <picked|took> <it|them> back up,
    <started|picked> back up, started back, <went|gone|is|now|fell|slid> back <to|on>, back <to|on|up to>, <@doing> again, slipped, slips, lapsed, lapse, fell off the wagon, still,
    <buying|on|using> <them|it> again, <now|is> down to]
  now: [throughout <the|this|her> pregnancy, <@whether_still>, current, currently, still, now, active, actively, ongoing, continues, continued, continuing, presently, at present, these days, every day, everyday, some days, some day,
    someday, down to, to this day, present day, to present, to date, "- <present|current|now>", <current|present> status <unknown|not documented|unclear|not known>,
    daily use, continue, <gets|goes|getting|going> through, if <you|he|she> <keep|keeps|continue|continues|carry on|carries on|go on|goes on>, keeps, kept on, carries on, remains]
  former:
    - <former|formerly|ex|previous|previously|prior|past|remote|remotely|distant|reformed|prev|fmr|onetime|one-time|erstwhile|recovering|recovered|in recovery>
    - <used to|use to|in the past|at one time|once upon a time|no longer|anymore|any more|any longer|not anymore|in remission|in <full|sustained|sustained full> remission>
    - past <history|hx|h/o>
    - <long|well|far> behind <him|her>
    - <in|of> <his|her> past
    - a thing of the past
    - <used to be|had been> a
    - used to have
    - quit <more than|over|greater than> 30 days ago
  never: [never <taken up|took up|took it up|picked it up|picked up the habit|took up the habit|started|tried it|tried one|touched them|touched one|touched it|has|did>, never, never ever, not ever, nor ever, at no time, naive, not <even|> once, always <abstained|avoided>, lifelong <abstinence|abstention|abstainer>, <lifelong|lifetime|life long> <non|nonuser|non user>]
  none: [none, not one, not a single, nothing, no more, <has not|hasn't|have not|not> <had|touched|used|lit> <one|any|it|them|another>, <@it> free, <@doing> free, nil,
    <has not|hasn't|have not|not> done so, not since, without <one|any|a single one>, zero, not for]
  denied: [nonuser, non user, <lifelong|lifetime|life long> <non|nonuser|non user>, zero, 0 <@it>, 0 <@doing>, no longer, anymore, any more, any longer, not anymore, not <currently|now|at present>, <abstains|abstaining|refrains> <from|>]
  history: [past medical <history|hx>, history, hx, h/o, ever, lifetime, cumulative, in <his|her|your|my> <whole|entire|> life, in <his|her|my> <#> years, <@doing> index]
  unassessed: [unk, <@whether_still>, <never|not> <assessed|asked|documented|recorded|obtained|on file|known|reviewed|addressed|discussed|available|stated|specified|clear>, unknown, unknown if ever <smoked|used>, unclear, unobtainable,
    unable to <obtain|assess|ask|determine|verify|confirm>, could not be <obtained|assessed|determined>, <declined|declines|refused> to <answer|say|discuss>, deferred, n/a, no information, undocumented,
    <current|present> status <unknown|not documented|unclear|not known>, <unclear|unknown|unsure|not sure|not clear> <if|whether>, UTO, UTA, left blank, blank, skipped, <asked|questioned> <about|regarding>,
    <not|never> <covered|entered|completed|elicited|captured|screened|answered|collected|applicable|indicated|verified|established|mentioned>, on file,
    no <details|record|data|documentation|mention>, unanswered, unavailable, unverified, <do not|don't> know <if|whether>, <cannot|can't|could not|couldn't> <say|tell|confirm|tell me|tell us>, TBD,
    <did not|didn't> <get to|ask|ask about|cover|discuss|review|address|obtain>, <forgot|omitted|neglected|failed> to <ask|enquire|inquire>]
  until: [until, till, til, up until, up to the, prior to <admission|this admission|arrival|surgery>, <switched|switching|changed|transitioned> <to|over to>, <traded|replaced|swapped>, until <he|she> <was|turned>]
  since: [since <college|high school|school|adolescence>, since <his|her|the|> <youth|teens|twenties|thirties|army|navy|military|service>, since, ever since, not since, from <that day|that time|that point|then on>]
  started: [started, start, starting, began, begun, beginning, from, start date, took up, picked up, after, onset]
  present_tense: [is, does, uses, is using, takes, enjoys, likes, has been using, admits to, consumes, abuses]
  past_tense: [did so, was, did, had been, used, was using, consumed, abused, enjoyed, tried, experimented]
  # With these in the sentence, another person's habit is the patient's exposure.
  household: [<@household_place>, outside, outdoors, around <him|her|the patient|the child|the baby>, lives with, living with, both of them, garage, porch, kitchen, bedroom, basement, balcony, living room, roommate, exposed, exposure]
  # These change the subject, unless they are the habit's own words.
  other_topic: [sober, sobriety, alcohol, etoh, ethanol, drink, drinks, drinking, drank, drinker, beer, beers, wine, liquor, whiskey, vodka, alcoholic, alcoholism, drug, drugs, drug use, IVDU, IVDA, illicit, illicits, substance, substances,
    tobacco, tob, smoking, smoker, smokes, smoked, cigarettes, marijuana, cannabis, cocaine, heroin, vaping, caffeine, coffee, soda, job, work, working, worked, school, exercise, exercising, occupation, employment, driving,
    medication, medications, meds, opioids, narcotics, sexual, sexually, diet, gambling]
  # Words that change nothing, and do not show that a stretch has moved to another subject.
  neutral: [<was|were> <notable|significant|remarkable> for, due now, <past|former|prior|previous> <or|and|/> <present|current>, <current|present|now|currently> <or|and|/> <past|former|prior|previous|previously|in the past>, first, approximately, approx, around, roughly, completely, entirely, altogether, totally, cold turkey, for good, successfully, finally, reportedly, states, says, reports, reported, admits, use, user, usage,
    amount, quantity, date, year, how long, how much, how many, how often, "yes", heavy, heavily, light, full, whole, back, habit, own, average, avg, total, sometime, early, late, mid, circa, there, time, exactly, good,
    socially, social, details, number, odd, managed, so much as, this past, <on|> <the|> <day|morning> of <his|her>, standing, shortly, afterward, afterwards, said, <social|soc> <history|hx>, most current, all prior to, them, it, both, product, products,
    th, <is|someone|somebody|one|gotten|got> used to, long, significant, extensive, frequency, duration, form, kind, per patient, cumulative]

  # Words of time and of amount.
  ago: [ago, back, prior, earlier, previously, before, PTA, prior to <admission|this admission|arrival|surgery>]
  for: [for, x, ×, times]
  under: [less than, under, "<", "< =", ≤, fewer than, not quite, not even, within, just shy of, shy of, just under, coming up on, no more than, at most, almost, nearly]
  over: [more than, over, ">", "> =", ≥, greater than, at least, in excess of, upwards of]
  at_age: [<at|> age <of|>, at the age of, aged, ages, at, when <he|she> <was|turned>, until <he|she> <was|turned>, between <the ages of|ages|the age of>]
  decade_of_life: [in <his|her|their|> <early|mid|late>, in <his|her|their>]
  recently:
    - conception
    - <recently|recent|just|lately|newly|yesterday|today|tonight|this morning|last night>
    - <this|last|this past|the past|earlier this> <week|wk|month|mo|weekend|spring|summer|fall|autumn|winter|monday|tuesday|wednesday|thursday|friday|saturday|sunday>
    - <this|earlier this> year
    - <monday|tuesday|wednesday|thursday|friday|saturday|sunday>
    - <hours|minutes|days|weeks|months> ago
    - <this|the current|current|day of|the day of|time of> <admission|hospitalization|illness|pregnancy|stay|surgery|presentation>
    - <admission|arrival|new year's|new years|new year>
    - <found out|learned|learning|discovered> she <was|is> pregnant
    - <day|week> <#>
    - <ambulance|parking lot|car park|waiting room|on the way|en route|this AM>
    - <positive|pos|+> <home|pregnancy|preg|> test
    - <on|> <the|> <day|morning> of
    - <came|brought> in
    - <was|being> admitted
    - <presented|presentation|hospitalized>
    - <when|> <he|she> <was admitted|came in>
  long_ago:
    - <years|yrs|decades|long|ages|a long time> <ago|back>
    - <in|for> <years|decades|ages|a long time>
    - <in|during|since|through> <college|high school|school|university|graduate school|grad school|medical school|adolescence|the war|vietnam|korea>
    - <in|during|since|through|throughout> <his|her|the|> <youth|teens|twenties|thirties|forties|fifties|sixties|seventies|eighties|nineties|college years|teenage years|younger years|younger days|army|navy|military|service|marines|air force>
    - as a <teen|teenager|youth|young man|young woman|young adult|student|kid|boy|girl|young>
    - <when|while> <young|younger>
    - back in the <sixties|seventies|eighties|nineties>
    - <college|high school> only
    - long <behind|since|gone>
    - this century
    - in <his|her> ... days
    - in <#>s
  last_year: [last <year|yr>]
  within_year: [<in|within|during|over> <the|> <last|past> <year|12 months|twelve months|30 days|month|6 months|six months|week|7 days>, within <1|one|a> year]
  # A period that reaches the present.
  up_to_now: [<for|over|during|in|x> <the|> <last|past>]
  since_quitting: [<years|yrs> since <quitting|quit|cessation|stopping>, <years|yrs> quit]
  years_label: [<years|yrs> <smoked|smk|used|of use>, <years|yrs> of <@doing>, "<years|yrs> <@doing> :", "years:", "yrs:", how many years, number of years]
  per_day: [<@a_day>]
  per_week: [<@a_week>, <on|at|most> <the|> <weekends|weekend>, <most|on|every|each> <Fridays|Saturdays|Sundays|Friday|Saturday|Sunday>]
  per_month: [<a|per|each|every|/> <month|mo>, monthly]
  every_day: [every day, everyday]
  now_and_then: [only <when|while|with|at>, <every|q> <<#>|other|two|three|four|few|couple of|second> <day|days|d|weeks>, <every|> now and <then|again>, once in a while, from time to time, on occasion, at parties, some <day|days>, someday,
    occasional, occasionally, occ, socially, rare, rarely, sometimes, intermittently]
  perfect: [<has|have> <smoked|used|drunk>, has been a]
  much: [much, as much, that much, a lot, as many, so much]
  advice: [recommend, recommended, recommendations, advised, advise, urged, encouraged, goal, goals, plan, instructed, told, must, should, instructions, teaching]
