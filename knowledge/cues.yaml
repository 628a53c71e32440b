# Cues: words that say something about a mention. A cue governs the phrase after it, and the grammar passes it on from there, so "no" is listed
# and "no clear evidence of" is not. `reach` is where a cue stands and how much of a list it takes:
#   word      before the mention, with only modifiers between, or across one "or"
#   phrase    before it, in the same entry; across commas only in a list that "or" closes
#   series    as phrase, and along a bare list if the cue opens it and is not repeated
#   list      along a whole list, up to an entry that is a statement of its own
#   clause    a subject and its verb too
#   sentence  all the rest of the sentence, but for what is taken for granted ("your asthma")
#   enumeration  as sentence, and across semicolons
#   after     after the mention, as what is said of it
#   compound  directly after it, as the noun that it modifies
#   answer    as the value of a form's field or a table's cell
#   echo      as a later clause that refers back to the mention
#   label     anywhere in the words that introduce a list, before its colon or bracket
version: 2
lists:
  not: [not, never, "<doesn|don|didn|hasn|haven|hadn|isn|wasn|aren|weren>'t", doesnt, dont, didnt, hasnt]
  history: [history, hx, h/o, PMH, PMHx, medical history]
  no: [no, without, w/o, nil, ø, ∅]
  assess: [evaluate, eval, assess, check, test, look, investigate, work up, workup, w/u, evaluation, evaluated, assessment, assessed, testing, tested, worked up, investigated,
    investigation, evaluating, assessing, looking, checking, checked, look into, looking into, referred, referral, refer, being seen, work-up,
    investigations, tests, hunt, search, searching, rule, w/up]
  general_truth:
    - <is|are> <a|an|the> <condition|disease|disorder|illness> <in which|that|where|of|caused>
    - <is|are> <the|a> <leading|number one|commonest|most common|major> <cause|causes|killer> of <death|disability|blindness>
    - <affects|affect|kills> <millions|one in|1 in|many|about|over>
    - <is|are> <common|more common|rare|widespread> <in|among>
    - <is|are> known to <raise|increase|cause>
    - <is|are> ... <risk factor|risk factors|predictor|predictors> <for|of>
    - in the general population
    - <happens when|occurs when|is diagnosed at|is diagnosed when|is defined as>
  likeliest: [<is|was|seems|remains|would be|appears|looks|seems to be> <the|a|an> <most|more|less|> <likely|probable|plausible|possible|likeliest|attractive|tempting|unifying>]
  still_open: [pending <a|> <confirmatory|repeat|further|second>, suspected <from|on|by>]
  proof: [evidence, sign, signs, findings, features, suggestion, indication, stigmata, hint, trace, whiff, mention, record, diagnosis, history, documentation]
  list_of_doubts: [differential, differentials, ddx, d/dx, diff dx, diff, possibilities, considerations, contenders, candidates, suspects, shortlist, short list, rule-outs,
    <possible|potential|likely|candidate|competing|alternative> <causes|etiologies|aetiologies|diagnoses|explanations|culprits|contributors>, D/D,
    differential <diagnosis|diagnoses>]
  the_patient: [patient, the patient, pt, he, she]
  for_good: [effectively, essentially, reliably, definitively, virtually, largely, firmly, confidently, safely, conclusively]
  cared_for: [treated for, diagnosed with, told of, <taken|given> <medication|medicine> for]
  possibilities: [<both|all> <being|> <possibilities|considerations>, also <in|on> the differential]
  as_possible: [as <a|the|one> <possible|likely|potential|probable> <cause|explanation|diagnosis|etiology>]
  reply: [A., "A:", "answer:", "ans:", "response:", "pt:", "patient:", "reply:"]
  seen: [seen, identified, noted, present, found, evident, detected, demonstrated, visualized, visualised, appreciated, observed, shown, apparent, elicited, documented,
    reported, visible, supported, confirmed on, diagnosed, an issue, a problem, a concern, suspected, suggested, palpated, heard, encountered, borne out,
    substantiated, upheld, a feature, a factor, an issue here, in evidence, to be found, to be seen, recorded, mentioned, indicated, endorsed,
    responsible, to blame, the problem, the diagnosis, the culprit, the explanation, the answer, part of <his|her|the> <history|life|picture>]

cues:
  plain_no:
    means: negated
    reach: series
    phrases:
      - <no|neither|nil|ø|∅|zero|none of|°|not a single|not one|not any|nothing|no one|nobody>
      - "0/"
  without:
    means: negated
    reach: phrase
    phrases:
      - <without|w/o|wo|w/out|sans|absent|lacks|lacking|lack of|absence of|rather than|as opposed to|instead of|spared|escaped|unaccompanied by|far from|anything but|in the absence of|minus>
  prefix:
    means: negated
    reach: word
    phrases: [non]
  no_history:
    means: negated
    reach: list
    strength: reported
    phrases:
      - <@not> <ever|> been <@cared_for> <,|> or <@cared_for> <,|>
      - at no <time|point|stage> ... <did|has|was> <he|she|the patient|there>
      - <denies|denied|deny|denying|denial of|disavows|disclaims|disputes|negates>
      - <no|without> <personal or family|family or personal|personal/family|personal nor family> <@history> <of|>
      - <denies|denied> <any|> personal or family <@history> <of|>
      - no known
      - <unaware|no knowledge> of
      - <answered|answers|says|said|ticked|checked|circled|marked> no <to|for>
      - <answers|answered|responds|responded|replies|replied> <negatively|in the negative> <to|for|regarding|about>
      - <not|never> <ever|> been <treated for|hospitalized with>
      - <abstinence|abstention|abstained|abstinent|abstains|abstainer> from
      - <nor|neither> <has|did|was|is|does> <he|she|the patient|there>
  no_evidence:
    means: negated
    reach: list
    phrases:
      - negative <past|> medical history <for|of>
      - <insignificant|not significant|not remarkable|not notable> for
      - otherwise <negative|neg> for
      - exclusion of
      - no e/o
      - <negative|neg|-ve|neg.|unremarkable|normal|noncontributory|non-contributory> for
      - <free|clear|devoid|cleared> of
      - pertinent negatives <include|are|included|>
      - <argues|argue|arguing|speaks|evidence|goes> against
      - <inconsistent|incompatible> with
      - <neg.|negative|neg> <screen|workup|work-up|history|hx|evaluation|study> for
  ruled_out:
    means: negated
    reach: list
    strength: firm
    phrases: [ruled out for, r/o'd for, ruled <him|her|the patient> out for, rules out, ruled out, excludes, excluded, effectively excluding, excluding, ruling out,
      refutes, disproves, disproved, <misdiagnosed|mislabeled|wrongly diagnosed|incorrectly diagnosed> <as|with>, <rule|ruled> against,
      <erroneous|mistaken|incorrect|wrong|spurious> <diagnosis|label|entry|dx> of,
      <wrongly|incorrectly|erroneously|mistakenly> <lists|listed|labeled|labelled|carries|charted|coded|entered|recorded|documented> <as|with|>,
      <removing|removed|deleting|deleted|striking|retract|retracting|withdraw|withdrawing> <the|> <diagnosis|label|dx> of, eliminated, eliminates,
      <@for_good> <rule out|exclude>]
  minus_sign:
    means: negated
    reach: list
    strength: reported
    phrases: [(-), "[-]", (neg), neg, negative]
  negated_after:
    means: negated
    reach: after
    phrases:
      - <absent|negative|neg|denied|unlikely|doubtful|lacking|-ve|nonreactive|non reactive>
      - nowhere to be <seen|found>
      - <all|both> <negative|denied|absent|neg|excluded|ruled out|no>
      - none <ever|of these|of them|of the above>
      - denies <all|both|x <#>>
  # Negated, these deny their subject: "gout is not present".
  present_after:
    means: affirmed
    reach: after
    phrases: [present, <an|a> <issue|problem|feature|factor>, the <case|cause|problem|culprit|explanation|answer>, in evidence, applicable, visible, apparent]
  ruled_out_after:
    means: negated
    reach: after
    strength: firm
    phrases: [ruled out, r/o'd, excluded, refuted, disproved, disproven, retracted, <entered|listed|charted|recorded|added|documented> in error, an error, erroneous, incorrect,
      a mistake, a misdiagnosis, <removed|deleted|struck> from <the|her|his|> <problem list|list|chart|record>, off the table, eliminated, discounted,
      dismissed, withdrawn, discarded, put to rest, laid to rest, wrong, <entered|listed|charted|recorded|added|coded> by mistake,
      a <clerical|charting|coding|data entry|transcription> error, <taken|crossed|struck> off, not valid, invalid, not accurate, not correct, not true,
      inaccurate]
  free:
    means: negated
    reach: compound
    phrases: [free]
  negated_answer:
    means: negated
    reach: answer
    phrases: [<@the_patient> <says|said|states|answers|answered> no, 0 (no), <0|2> <-|=|.> no, "[no]", (n), (no), no, n, none, never, denies, denied, negative, neg, absent, nil, "0", ø, ∅, "false", (-), "[-]", -ve, nope, not present, no <history|hx|evidence|h/o>,
      none <known|reported|noted|seen|identified>, not <seen|found|identified>, <patient|pt|he|she> denies, denies <any|history|hx|use|ever>, never <had|diagnosed|used>, no known history,
      <@reply> <no|nope|never|none|not that I know of|no sir>, not that I know of, not known, not that <he|she> knows of, ruled out, excluded, refuted,
      none demonstrated, "[n]", no known, not diagnosed, not reported, not a <user|smoker>, never ever, nah, zero, °]
  negated_echo:
    means: negated
    reach: echo
    phrases:
      - not <in|> <the|> <patient|pt>
      - not in <his|her> case
      - <@the_patient> <himself|herself|> <has been|was|is> <spared|unaffected>
      - <the|his|her> <answer|reply|response> <was|is> <no|never>
      - <answered|answers|said|says|replied|replies> no to <each|all|both|every one|all of them|that|this>
  negative_test:
    means: negated
    reach: echo
    strength: reported
    phrases:
      - <study|studies|test|tests|testing|results|result|workup|work-up|evaluation|scan|it|this|which|that|all> <came back|was|were|is|are|proved|turned out> <entirely|completely|> <normal|negative|clean|clear|unrevealing>
  retracting_echo:
    means: negated
    reach: echo
    strength: firm
    phrases:
      - <ruled|rules|rule> <it|this|that|them|both> out
      - <now|since|later|subsequently|ultimately> <ruled out|excluded>
      - no such <diagnosis|history|condition|disease|problem|illness>
      - <on|in|into|under> the wrong <chart|patient|record|file>
      - <patient|pt|self> <:|-|> <no|none>
      - <by mistake|in error>

  # "Ruled X out" wraps round its object.
  ruled:
    means: negated
    reach: phrase
    strength: firm
    phrases: [ruled]

  affirmation:
    means: affirmed
    reach: list
    phrases:
      - "reports :"
      - <positive|pos|significant|notable|remarkable|+ve> for
      - <endorses|c/o>
      - (+)
  affirmed_answer:
    means: affirmed
    reach: answer
    strength: reported
    phrases: [<@the_patient> <says|said|states|answers|answered> yes, <1|2> (yes), 1 <-|=|.> yes, (y), (yes), "yes", y, positive, pos, present, "true", (+), +ve, active, reports, <@reply> <yes|yeah|yep>, yeah, yep, (•), "[y]",
      as a <boy|girl|child|kid|teenager>, since childhood, for years, confirmed]
  confirmed_after:
    means: affirmed
    reach: after
    strength: firm
    phrases: [<since|now|later|subsequently> been confirmed, <was|were> <later|subsequently|then> confirmed]
  affirmed_echo:
    means: affirmed
    reach: echo
    phrases:
      - <as|so> <does|is|has|did> <the|> <patient|pt|he|she>
      - <now|since|later|subsequently> confirmed
      - <like|as with> the patient
  blank_answer:
    means: blank
    reach: answer
    phrases: [not in denominator, no answer, ( no <answer|response> ), not <assessed|asked|documented|recorded|on file|applicable|answered|addressed|obtained|evaluated>, unanswered, deferred, unable to <assess|obtain>, no data, no information, not available, no qualifying data, <patient|pt|> <refused|declined>, never assessed, entered in error, entered-in-error, no response,
      left blank, blank, "***", "{ ... : <#> }", "{ ... / ... : <#> }", unknown, UTO, not <entered|completed|screened|reviewed>, skipped]
  # A score, a risk band or how often: the label is a questionnaire's item.
  scored_answer:
    means: hypothetical
    reach: answer
    phrases: [not at all, several days, more than half the days, nearly every day, not at risk, at risk, <low|high|moderate|intermediate|increased|minimal|no|some|medium> risk, <low|high|moderate|intermediate> probability,
      <some|a little|most|all|none> of the time, screen <negative|positive>, <negative|positive> screen, due, overdue]
  # Weak: in a table, it is as often the value of another column.
  not_applicable:
    means: blank
    reach: answer
    strength: reported
    phrases: [n/a]

  hedge:
    means: uncertain
    reach: phrase
    phrases:
      - <appears|appeared> to be a
      - thought <it|this> was
      - <appears|appeared> to have
      - what <appears|appeared> to be
      - <raise|raises|raised|raising> <the|a> <question|possibility|concern> <of|for>
      - <treat|treated|treating> <it|this|him|her> as
      - <possible|possibly|probable|probably|likely|poss|poss.|prob|prob.|presumed|presumptive|presumably|presume|suspected|suspect|suspects|suspecting|susp|questionable|questionably|query|queried|perhaps|maybe|equivocal|unconfirmed|putative|tentative|provisional|potential|potentially|impending|(?)|??>
      - <question|questions|possibility|suspicion|likelihood|probability|concern|concerns|worry|suggestion|hint|consideration> <of|for|about|regarding|re|that>
      - <suspicious|concerning|worrisome|concerned|worried|suggestive|worrying> <for|of|about|that>
      - <c/f|s/o|questioned|suggests|suggest|suggesting|suggested|favor|favors|favored|favour|favoring|leaning toward|leaning towards|points to|points toward|pointing to>
      - <sounds|looks|seems> like
      - <thought|felt|believed|presumed|assumed|said|considered> to <be|have|represent|reflect>
      - <working|provisional|presumptive|tentative> <diagnosis|dx> <of|is|>
      - <empiric|empirical|empirically|presumptively> <treatment|therapy|treated|treat|treating|trial|> <for|of>
      - <suspicious|concerning|worrisome|equivocal|indeterminate|inconclusive|questionable|susp.|susp> for
      - <suggestive|suspicious> <of|for|,|> <but|though> not diagnostic <,|> <of|for>
      - <apt|liable|likely> to <be|have|represent>
      - <leading|top|first|main|best|current|working|chief> <thought|theory|hypothesis|concern|suspicion|consideration|suspect|bet|guess|contender> <is|was|remains|would be|:>
      - <lean|leans|leaning|inclined|tending> <to|toward|towards>
      - <raises|raise|raising|raised> <the|a> <specter|spectre|prospect|issue> of
      - <hints|hint|hinting> at
      - <alleged|purported|supposed|unverified|unproven|unsubstantiated|dubious|doubtful|uncertain|unclear|vague> <history|hx|h/o|diagnosis|dx>
      - <conceivably|plausibly|arguably|possibily|psb|ques|qry|unproven|unverified|doubt>
      - <treat|treated|treating|managed|managing> as
      - <clinical|high|low|some|strong> suspicion
      - in keeping with possible
      - <less|more|most|also|quite|very> <likely|possible|probable>
      - almost <certainly|surely>
      - in all <likelihood|probability>
      - <thinks|believes|reckons>
      - presumptively
      - putatively
      - supposedly
      - <as yet|so far|still> <undiagnosed|unconfirmed|unproven>
      - to confirm
      - would <fit|go> with
  borderline:
    means: uncertain
    reach: word
    phrases: [borderline, boarderline, borderline for]
  rule_out:
    means: uncertain
    reach: list
    phrases:
      - <causes|etiologies> ... <include|includes>
      - <rule out|r/o|rule-out|ro|to exclude|exclude|rule in or out|confirm or exclude|to confirm or rule out>
      - <cannot|can't|can not|could not|couldn't|unable to|not able to|difficult to|hard to|does not|do not|did not|doesn't|have not|has not|not yet|not> <be|entirely|completely|fully|totally|@for_good|yet|> <rule out|exclude|preclude|r/o>
      - <to|would|will|should> <@for_good> <rule out|exclude>
      - <consider|considering|considerations include|consideration given to|entertain|entertaining>
      - <differential|differentials|ddx|diff dx|differential diagnosis|differential diagnoses> <also|> <includes|include|included|including|is|of|remains|would include|is broad and includes|>
      - <possibilities|possible causes|possible etiologies|potential causes|potential etiologies|candidates> <include|are|includes>
      - <@list_of_doubts> <are|is|include|includes|included|being|would be|would include>
      - <confirm|confirming|establish> or <exclude|excluding|refute|refuting|rule out|ruling out>
      - <make sure|making sure|be sure|make certain|be certain|ensure> <that|> <@the_patient|there|this|it> <does not have|doesn't have|is no|is not|isn't|are no|has not developed>
      - <rule|ruling> in </|or> <rule|ruling|> out
      - <toss-up|toss up|torn|deciding|decide|choice|distinguish|differentiate> between
      - <need to|needs|must|should> <be|> <mindful of|think about|think of|keep in mind|bear in mind>
      - <would|will|should|must|to> <also|> <think about|think of>
      - <@list_of_doubts> <include|includes> but <is|are|> not limited to
  being_evaluated:
    means: uncertain
    reach: phrase
    phrases:
      - under <investigation|evaluation> for
      - <@assess> <him|her|> for
      - to <evaluate|assess> ... for
      - <being|undergoing|awaiting|pending> <ruled out|workup|work-up|evaluation|testing> <for|of>
      - <working|work|worked> <him|her|this|the patient> up for
      - <awaiting|await|awaits|order|ordered|arrange|arranged|booked|obtain|get|needs|pending> ... <study|test|scan|ultrasound|PSG|echo|testing|bloods|labs> for
      - <worked up|evaluated|assessed|investigated|tested> <by|at|in> ... for
      - <study|test|scan|ultrasound|PSG> to <evaluate|assess|investigate>
  whether:
    means: uncertain
    reach: clause
    phrases:
      - whether
      - <unclear|uncertain|unsure|not sure|not clear|unknown|not certain|not known|wonder|wonders|wondered|wondering|to see|to determine|determine|to check|asks|asking|asked|cannot say|hard to say|can't recall|cannot recall|does not know|doesn't know|to find out|question> <if|whether|whether or not>
      - <unclear|uncertain|unsure|not sure|not certain> <about|of|as to>
      - <suspicion|possibility|concern|chance|hunch|feeling|guess|worry|fear|thought|likelihood|theory|hypothesis|bet|presumption|assumption> <is|> that
      - <my|our|best> <hunch|guess|bet|suspicion|gut feeling|gut|worry|fear|theory> <is|says|>
      - <odds|chances> are
      - <suspect|suspects|suspected|suspecting|guess|reckon|wager> <that|he|she|this|it|there|the|we>
      - <I|we> <suspect|guess|reckon|wonder|fear|worry|bet|imagine>
      - <wouldn't|would not|'d not|won't|will not> <be surprised|surprise me|be shocked> <if|to find|to learn>
      - <wonder|wonders|wondered|wondering> about
      - <possible|probable|likely|conceivable|plausible|concerned|worried> that
      - <less|more|most|also|quite|very> <likely|possible|probable> that
      - <not convinced|not yet convinced|far from certain|cannot be sure|can't be sure|cannot tell|can't tell>
      - <see|tell|establish|clarify|learn|know|show|decide|confirm|say> if
      - <not clear|unclear|uncertain> that
      - <surprised|surprise me> if <this|it|he|she> <isn't|is not|doesn't have|does not have|weren't|wasn't>
      - <not|not yet> <clear|known|certain|sure> <if|whether>
      - whether or not
      - <wouldn't|would not> surprise me ... if
      - <dare say|daresay>
  uncertain_after:
    means: uncertain
    reach: after
    phrases:
      - <possible|probable|likely|suspected|questionable|questioned|queried|presumed|presumptive|unconfirmed|borderline|equivocal|uncertain|favored|favoured|considered|entertained|suggested|provisional|plausible|conceivable|probably|possibly|maybe|perhaps|(?)|??|r/o|rule out>
      - <less|more|most|also|quite|very> <likely|possible|probable>
      - <a|another|one|the|a real|a strong|a distinct|also a|a leading> <possibility|concern|consideration|worry|question|thought|suspicion>
      - <the|a> <likely|most likely|likeliest|probable|possible|leading|working|presumed|suspected> <diagnosis|cause|explanation|culprit|etiology|contributor|dx>
      - <not|never> <yet|> <been|> <confirmed|established|proven|formally diagnosed>
      - <needs to|to|should|must|has to|remains to|will need to|yet to> be <considered|excluded|ruled out|confirmed|investigated>
      - <on|in|high on|low on|first on|top of|tops|leads|heads> <the|my|our> <differential|ddx|differential diagnosis>
      - <on|in|high on|tops> the list
      - <high on|first on|top of|tops|leads|heads> <the|my|our> list
      - would <unify|make sense|be a good fit|be consistent|be in keeping>
      - <under|pending> <investigation|evaluation|consideration|workup|confirmation>
      - <being|> <worked up|investigated>
      - <looked for|sought|mooted|floated|postulated|proposed|hypothesized|contemplated|feared|wondered about|in question|in doubt|in play|on the table|on the cards|on the radar|unproven|unverified|unclear|debatable|conjectural|speculative|TBD|pending|in the running|in the frame|in the mix>
      - <a|the|my|our|one> <leading|top|prime|chief|best|main|good|fair|reasonable|strong|likely|possible|> <suspect|candidate|contender|bet|guess|hunch|hypothesis|theory|front-runner|frontrunner>
      - <an|a|the> <open|unanswered> question
      - <probably|likely|possibly|perhaps> the <best|main|real|> <reason|explanation|cause|diagnosis|culprit>
      - <@as_possible>
      - <@possibilities>
      - <comes|springs|came> to mind
      - <crossed|crosses> <my|our> <mind|minds>
      - <needs|need|wants|requires|warrants|deserves|merits|awaits|awaiting|worth> <excluding|ruling out|exclusion|confirmation|confirming|considering|consideration|a look>
      - <would|could> <explain|account for|fit>
      - <neither|not> <confirmed|proven> <nor|or> <excluded|refuted|ruled out>
      - <not|hardly> <impossible|out of the question|off the table>
      - <still|> to be <determined|proven|established|confirmed>
      - <strongly|highly> <suspected|suggested>
      - suspicion <is|remains|> <high|low|moderate>
      - <was|been> raised
      - <more|less|as> likely <than|as>
      - almost certain
      - until <proven|proved|shown> otherwise
      - indeterminate
      - inconclusive
      - <@likeliest>
      - <should|must|to|has to|needs to> be <kept|borne> in mind
      - <@still_open>
  uncertain_compound:
    means: uncertain
    reach: compound
    phrases: ["-like", "<-|> <like|type> <symptoms|sx|picture|pain|complaints|discomfort|presentation|episodes|burning|ache|features|changes>", workup, work-up, w/u, suspect]
  uncertain_answer:
    means: uncertain
    reach: answer
    phrases: [unsure, not sure, maybe, possible, possibly, probable, suspected, borderline, questionable, uncertain, don't know,
      <@reply> <maybe|not sure|possibly|I think so|don't know>, likely, pending, rule out, r/o, provisional, unconfirmed, query, unclear,
      under <investigation|evaluation>, being <evaluated|tested|worked up>, dont know, I think so]
  uncertain_echo:
    means: uncertain
    reach: echo
    phrases:
      - <but|though|although> <strongly|clinically|highly|> <suspected|likely|probable|possible|unconfirmed|unproven>
      - <can't|cannot|couldn't|could not> <be sure|be certain|say for sure|say for certain>
      - <not|never|not yet|yet to be> <confirmed|proven|convinced|formally tested|verified>
      - <too soon|too early> to <say|tell>
      - <we shall see|we will see|time will tell|remains to be seen|jury is out|jury is still out|awaiting confirmation|diagnosis <unconfirmed|uncertain|not established>>
      - <could not|cannot|can't> be <verified|confirmed|corroborated>
  list_of_doubts:
    means: uncertain
    reach: label
    phrases: [<still|> to be excluded, <@list_of_doubts>, to be <excluded|ruled out|considered>, <under|being> <consideration|investigation|considered|investigated>]

  condition:
    means: hypothetical
    reach: clause
    phrases: [if, in case, in case of, in the event of, in the event that, should <he|she|you|they|the patient|there|this|that|the|any>,
      children <with|who>, those with,
      <were|should> <he|she> to]
  addressed_to_anyone:
    means: hypothetical
    reach: sentence
    phrases: [if you <have|are|use|take|suffer|ever|also>, did you know, circle <any|all|those|the>, I <understand|acknowledge> that my, I <authorize|authorise>, <a|> <score|value> of <#> or <more|higher|greater|above>, <scores|values|one value> <above|below|over|under|greater than|less than>, <risk factors|things> <that|> you can, this section <includes|contains|lists>, <studies|research|trials> <have shown|has shown|suggest>]
  risk:
    means: hypothetical
    reach: list
    phrases:
      - predictive value <for|of>
      - <is|are> <also|often|commonly|> used <to treat|for|to prevent|in>
      - <predispose|predisposes> <him|her|> to
      - <risk|risks|chance|chances|danger|dangers|odds|predisposition> <of|for>
      - the potential for
      - <known|recognized|recognised|possible|potential|common|rare> <complication|complications|side effect> of ... is
      - <risk|risks|complications|side effects|adverse effects|benefits> <include|including|includes|such as|like|included|which include>
      - <predisposes|predisposed|predisposing|prone|susceptible> to
      - <watch|watching|watch out|monitor|monitored|monitoring|observe|return|call|alert> <closely|carefully|daily|weekly|monthly|regularly|periodically|him|her|> for
      - <warned|cautioned> <about|of|against>
      - <contraindicated|not recommended|use with caution|use caution|caution> in
      - <risks|complications|effects|hazards|consequences> ... <incl|incl.|including|such as|e.g.|namely>
      - <heading|headed|on the road|on track|on the way> <for|to|toward|towards>
      - <progression|progressing|progress|conversion> to
      - <linked|associated> <to|with> <an|a|> <increased|higher> <risk|rate|rates> of
      - <signs|symptoms> to <watch|look> <out|> for
      - <warning signs|red flags> <of|for>
      - <possible|potential|unwanted|long-term|common> <effects|side effects|complications|consequences> <including|include|are|such as|:>
      - <go|goes> on to <develop|get|have>
      - <could|might|may> <think about|consider> <starting|adding>
      - <avoid|avoiding|to avoid>
  list_of_risks:
    means: hypothetical
    reach: enumeration
    phrases:
      - risks
      - risk and <complications|benefits>
      - <side effects|risks|complications> <may|can> include
      - <risks|hazards|side effects> <reviewed|discussed|explained|of|for|and|were|are|include|including|included|such as|that|associated|inherent|involved|related|to|,>
      - <possible|potential|possibility of> <risks|complications>
      - <long-term|possible|potential> consequences of
      - common risk factors
      - <things|problems|effects|complications|conditions> to <watch|look|monitor|be alert> <out|> for
      - <risk|complications> <of|were|are|and> ... <include|including|includes|included|such as>
      - <including|included> <,|> but <,|> not limited to
  prevention:
    means: hypothetical
    reach: phrase
    phrases:
      - <vaccination|vaccine|vaccinated|immunization> <for|against>
      - <prevent|prevents|preventing|ward off|warding off|stave off|protect against|guard against>
      - <prevention|prophylaxis|ppx|avoidance> <of|for|against>
      - <screen|screening|screened|screens|surveillance> <him|her|annually|yearly|test|tests|labs|tool|questionnaire|> for
      - <advertisement|commercial|handout|pamphlet|brochure|leaflet|booklet|literature|information|video|lecture|class|article|course|study|trial> <on|about>
      - <afraid|fear|fearful|scared|fears> of <getting|developing|becoming>
      - <worried|concerned|worries|concern|concerns> about <getting|developing>
      - <candidate|qualify|qualifies|eligible> for
      - <head off|fend off|forestall|avert|steer clear of|keep away|dodge|to delay|delaying|delay the onset of>
      - <packet|materials|poster|talk|seminar|podcast|documentary|book|thesis|research|paper|website|advert|ad|teaching sheet> <on|about>
      - <raising money|raises money|fundraising|fundraises|volunteers|campaigns> for
      - <wants to avoid|doesn't want|does not want> <to get|getting>
      - to prevent
      - <@not> <yet|ever|> <been|> <tested|evaluated|checked|assessed|worked up|investigated> for
      - <works|worked|working|employed|trained> as <a|an>
      - <a|research> <study|survey> of
      - <may|might|would> <eventually|ultimately|> <need|require>
  prevented:
    means: hypothetical
    reach: after
    phrases: [from <forming|developing|starting>, at bay, <is|remains> a <future|long-term|> risk, <in|down> the <future|road|line>]
  general_truth:
    means: hypothetical
    reach: after
    phrases: [<@general_truth>]
  not_about_patient:
    means: hypothetical
    reach: compound
    phrases:
      - <screen|screens|screening|screenings|screener|prophylaxis|ppx|proph|prophy|prevention|risk|risks|risk factors|risk score|precautions|questionnaire|scale|inventory|score>
      - <lab|clinic|services|center|centre|institute|association|foundation|society|unit|ward|floor|program|research|study group|registry|awareness|walk|fundraiser|handout|pamphlet|brochure|associates|department>
      - <specialist nurse|researcher|charity|conference|campaign|service|support group|trial|leaflet|booklet|poster|wing|building|awareness month|fund|predisposition|susceptibility|vaccine|vaccination|immunization|shot>
      - <patients|pts|people|individuals|persons|adults|subjects|populations>
      - diet
      - UK
      - Australia
      - Canada
      - Ireland
      - education <program|programme|center|centre>
  list_for_anyone:
    means: hypothetical
    reach: label
    phrases: [scoring, therapeutic <range|ranges>, reference <ranges|guide>, interpretive <data|comment|comments|information>, toxicities, eligible, risks, side effects, adverse effects, occupation, employer, diet, diet order, handout, handouts, <education|teaching|information> <packet|sheet|sheets>, leaflet, leaflets, pamphlet, pamphlets, brochure, brochures,
      booklet, materials, topics, <standard|generic|routine|preprinted|pre-printed> <wording|text|advice|education|instructions|warning>, boilerplate, <inclusion|exclusion|eligibility> criteria,
      exclusions, contraindications, warnings, screenings, screening, screened for, note to patients, all patients, anticipatory guidance, education,
      binder, page, video, standard script, <special|clinical|research> interests, specialties, services, classes, curriculum]
  not_taken:
    means: not_taken
    reach: list
    phrases: [<allergic|allergy|allergies|intolerant|intolerance|intolerances|reaction|reactions|hypersensitivity|sensitive|sensitivity> <to|of>, <cannot|can't|could not|did not|unable to> <take|tolerate>]
  subject_of_talk:
    means: passing
    phrases: [discussed, discussion of, reviewed, explained, the <issue|subject|topic|matter> of, <education|educated|counseled|counselled|counseling|teaching|questions|talked|spoke> <on|about|regarding|re>, asked ... about,
      <study|studies|labs|scan|ultrasound|US|echo|trial|PSG|consult|clinic|sent|ordered|scheduled> for, <symptoms|signs|sx|features|criteria> <of|for>, <if|once> confirmed,
      <label|labels|tag> of, <labelled|labeled|branded> <as|with>]
  subject_of_test:
    means: passing
    reach: compound
    phrases: [test, education, teaching, protocol, pathway, labs, panel, study, testing, evaluation, eval, referral, consult, order set, criteria]

  history:
    means: historical
    phrases: [<@history> <of|>, <@history> <is|was|> <notable|significant|remarkable|positive> for, <@history> <includes|including>, remote, former, status post, s/p, no longer]
  family_history:
    means: other_person
    phrases:
      - <family|fam|familial|maternal|paternal|parental> <medical|> <history|hx|h/o>
      - <no|denies|denied|negative|without|denies any|no known|no significant|no other> <family|fam> <history|hx|h/o>
      - <FH|FHx|FamHx|F/H|FMH|fam. hx>
      - <runs|run|running> in <the|his|her> family
      - <anyone|anybody|someone|who|others> in <the|your|his|her> <immediate|> family
      - <long|> line of
      - <family|fam> <tree|pedigree|background>
      - prenatal course <was|> <complicated by|significant for|notable for|remarkable for>
      - <no one|nobody|none|everyone> <else|> in <the|his|her> family
  list_for_relatives:
    means: other_person
    reach: label
    phrases: [family, relatives, blood relative, blood relatives]
  family_after:
    means: other_person
    reach: after
    phrases: [<runs|run|ran> in <the|his|her|my|> family, in <the|his|her|> family, neg hx,
      <runs|run|ran> <on|down|through> <the|his|her|both> <maternal|paternal|mother's|father's|> <side|sides|family|line>,
      on <the|his|her> <maternal|paternal|mother's|father's> side, <runs|run|ran> ... <the|his|her> family]
