# Alcohol is a habit: the words of quitting, time and amount are in knowledge/habits.yaml.
version: 2

lists:
  alcohol_word: [alcohol, etoh, ethanol, alch, alcohol beverages, alcoholic <and|or> tobacco products, alcoholic <beverage|beverages|drink|drinks>, alcohol containing <beverages|drinks>]
  beverage: [beer, beers, wine, wines, liquor, liquors, whiskey, whiskeys, whisky, vodka, vodkas, rum, gin and <tonic|tonics>, tequila, bourbon, cognac, champagne, prosecco, lager, lagers,
    hard <liquor|cider|seltzer|seltzers|alcohol>, malt liquor, moonshine, booze, martinis, margaritas, highball, highballs, mixed <drink|drinks>, wine <cooler|coolers>, <red|white> wine,
    nightcap, Budweiser, Bud Light, schnapps, soju, arrack, toddy]
  soft_drink: [water, fluid, fluids, liquid, liquids, milk, juice, juices, coffee, coffees, tea, teas, soda, sodas, pop, cola, colas, H2O, H20, coke, cokes, pepsi, caffeine, caffeinated, gatorade, pedialyte, ensure, boost, formula, lemonade,
    shakes, smoothies, broth, contrast, barium, prep, ginger ale, root beer, espresso, decaf, Mountain Dew, Red Bull, kombucha, bleach, antifreeze, methanol, squash]
  drink_kind: [soft, resource, energy, sports, sport, fizzy, carbonated, caffeinated, sugary, sweet, sweetened, sugar sweetened, hot, cold, warm, protein, nutritional, supplement, fruit, diet, cola, milk, herbal, electrolyte,
    nonalcoholic, non alcoholic, citrus, acidic, iced, glucose, chocolate, coffee]
  # By themselves these are also names, or have other senses.
  when_drunk: [spirits, cider, ale, sake, cocktails, gin, sherry, brandy, scotch, Guinness]
  spirit: [liquor, hard liquor, whiskey, whisky, vodka, rum, gin, tequila, bourbon, scotch, brandy, spirits]
  serving: [glass, glasses, can, cans, shot, shots, martini, margarita, gin, gins, scotch, scotches, sherry, brandy]
  # Record systems offer this answer beside "Never", so it means that the patient once drank.
  not_now: ["<alcohol|etoh> <use|> <:|> not currently"]
  few: [<#> <<-|to|or> <#>|>, <one|two|three|four|five|six> <<to|or> <two|three|four|five|six>|>]
  audit_score: ["<AUDIT C|AUDITC> <total|> <score|> <:|=|of|is|was|>"]
  drinking_kind: [heavy, binge, problem, excessive, hazardous, harmful, risky, regular]
  harmed_by_alcohol: [cirrhosis, liver cirrhosis, liver, liver disease, liver failure, fatty liver, hepatitis, steatohepatitis, pancreatitis, chronic pancreatitis, cardiomyopathy, dilated cardiomyopathy, neuropathy,
    peripheral neuropathy, polyneuropathy, dementia, encephalopathy, gastritis, myopathy, cerebellar degeneration, ESLD, end stage liver disease, steatosis, malnutrition, hepatic cirrhosis]
  alcohol_field: [<alcohol|etoh> <use|intake|consumption|status|use status|screen|screening|drinks|frequency>, drinking status]

alcohol:
  kind: habit
  title: Alcohol use
  codes: {loinc: 11331-6, loinc_per_day: 74013-4}
  # A plain denial says only that the patient does not drink now.
  label_codes: {uses: 219006, recent_quit: 82581004, past: 82581004, never_used: 783261004, denies: 105542008}
  facts: {amount: drinks_per_week}
  misspellings: [alcohol, alcoholism]
  patterns:
    - <@alcohol_word>
    - <@beverage>
    - <T/E/D|T/A/D|E/T/D|A/T/D>
    - <a|an occasional|occasional|a rare|rare|social|a social|the odd> <cocktail|cocktails>
    - <occasional|rare|social|the odd> <drink|drinks>
    - <glass of|glasses of|occasional|mL of> <@when_drunk>
  diagnoses:
    - <alcohol|etoh|ethanol|alc> <use|abuse|misuse|dependence|dependency|dependance|dependent|addiction|use disorder|use d/o|consumption|intake|usage|excess|overuse|habit|problem|problems|issues|ingestion|drinking|binge|binges>
    - <alcoholism|ethanolism|etohism|ETOHA|drinking <problem|binge|binges|habit>>
    - <h/o|hx|hx of|history of|severe|moderate|mild|with|w/> AUD
    - <@drinking_kind> drinking
    - <heavy|excessive|excess|chronic> <alcohol|etoh|ethanol>
    - <alcohol|etoh|ethanol|alcoholic> <intoxication|intoxicated|withdrawal|withdrawals|withdrawl|w/d|poisoning|detox|detoxification|ketoacidosis>
    - <withdrawing|withdrawal> from <alcohol|etoh>
    - delirium tremens
    - <about|of|to|regarding|for> <his|her> drinking
    # A case report tells a present habit in the past tense.
    - <drank|consumed|used> <alcohol|beer|wine> <only|> <socially|occasionally|rarely|on occasion|in moderation|daily|regularly|every day>
    - <drank <only|> <socially|occasionally|rarely|daily>|<rarely|occasionally|seldom> drank>
    - frequency of alcohol consumption
  verbs: [drink, drinking, imbibe, imbibing, <drink|drinking> <@when_drunk>]
  uses:
    - <drinks|imbibes|binge drinks|been drinking>
    - <drinks|been drinking> <@when_drunk>
    - <intoxicated|inebriated|under the influence> <with|on|of|from> <alcohol|etoh>
    - <smells|smelled|smelling|smell|odor|odour> of <alcohol|etoh>
    - <alcohol|etoh> on <his|her|the|> breath
    - <inebriated|<is|while|got|gets|appears|appeared|arrived|presents|presented|found> <drunk|intoxicated>>
    - <social|moderate|minimal|light|modest> <alcohol|etoh|ethanol|drinking>
    - <acute|recent> <alcohol|etoh|ethanol> <intoxication|consumption|ingestion|binge>
    - had been drinking
    - <occasionally|rarely|sometimes|will> <has|have|enjoys> a <beer|drink|cocktail>
    - <@audit_score> <#>
  used: [drank, drank <@when_drunk>, imbibed, <has|have|had> <never|ever|not|> drunk]
  users: [drinker, <an|chronic|known|active|is|was|functioning|severe|heavy> alcoholic, alcoholic <man|woman|male|female|patient>, <alcohol|etoh> <user|abuser|misuser|drinker|consumer|addict>, <beer|wine> drinker]
  former_users: [exdrinker, <former|recovering|recovered|reformed|ex|sober> alcoholic, <@not_now>]
  non_users: [nondrinker, non drinker, non <alcohol|etoh> <user|drinker|consumer>, teetotal, teetotaler, teetotaller, tee total, "<nonsmoker|non smoker> <,|and|and a|/|> <nonalcoholic|non alcoholic>",
    "<is|was|is a|was a|old> <nonalcoholic|non alcoholic>", <nonalcoholic|non alcoholic> <man|woman|male|female|patient>, not smoking or drinking, <not|or> take any drinks, <@audit_score> 0, <@not_now>, "not smoke <cigarettes|tobacco|> , use alcohol",
    "<alcohol|etoh> <use|> , <denies|denied|none|no> ."]
  never_users: [neverdrinker, <lifelong|lifetime|life long> <nondrinker|non drinker|teetotaler|teetotaller|teetotal>]
  stopped: [sober, sobriety, <last|final> <alcoholic|> <drink|drinks|beer>, on the wagon]
  traces:
    - <alcoholic|etoh|alcohol|alcohol induced|alcohol related|alcohol associated|etoh induced|etoh related|ethanol induced|ethanol related|<an|chronic|known|severe> alcoholic> <decompensated|compensated|acute|severe|micronodular|> <@harmed_by_alcohol>
    - <@harmed_by_alcohol> <due to|secondary to|from|2/2|d/t|related to|caused by> <alcohol|etoh|ethanol>
    - "<cirrhosis|pancreatitis|cardiomyopathy> ( <alcohol|etoh|alcoholic>"
    - <alcohol|etoh|ethanol> <induced|related|associated>
    - <Laennec|Laennec's> cirrhosis
    - <attends|attending|attended|goes to|member of|active in|continue|continue with> <Alcoholics Anonymous|AA meetings>
  fields: [<@alcohol_field>, <frequency of|> alcohol consumption, <a|> drink containing alcohol, drinks containing alcohol, average number of drinks]
  amount_per: week
  most: 350
  # In standard drinks of the United States, which hold 14 g of alcohol. A "unit" is the British one, of 8 g.
  units:
    drink:
      words: [drink, drinks, <standard|alcoholic|mixed|std> <drink|drinks>, alcoholic <beverage|beverages>, beer, beers, cocktail, cocktails, martinis, highball, highballs, margaritas, whiskeys, vodkas, lagers,
        <bottle|bottles> of beer]
    serving: {words: [<@serving>], weak: true}
    bottle_of_wine: {words: [<bottle|bottles> of <red|white|> <wine|champagne|prosecco>], size: 5}
    pint_of_beer: {words: [<pint|pints> of <beer|lager|ale|cider|bitter|Guinness>], size: 1.5}
    pint_of_spirits: {words: [<pint|pints> <of|> <@spirit>], size: 10.7}
    bottle_of_spirits: {words: [<fifth|fifths|bottle|bottles> <of|> <@spirit>], size: 17}
    litre_of_spirits: {words: [<liter|liters|litre|litres|L|quart|quarts> of <@spirit>], size: 22}
    ounce_of_spirits: {words: [<oz|ounce|ounces> of <@spirit>], size: 0.67}
    six_pack: {words: [<six|6> <pack|packs>, sixpack], size: 6}
    twelve_pack: {words: [<twelve|12> <pack|packs>], size: 12}
    case: {words: [<case|cases> of beer], size: 24}
    units_a_week: {words: [<unit|units> <a|per|each|/> <week|wk>], size: 0.5714, per: week, weak: true}
    unit: {words: [<unit|units> of alcohol, alcohol units], size: 0.5714}
  unsure: [drink, drinks, drinking, drank, been drinking, had been drinking, <has|have|had> <never|ever|not|> drunk, drinker, <@serving>, cocktail, cocktails, <six|6|twelve|12> <pack|packs>]
  other_objects: [<@soft_drink>]
  words:
    quit: [been dry]
    until: [up to about]
    much: [hardly ever, almost never, heavily, excessively, to excess, in excess, regularly, often, frequently]
    now_and_then: [quite a bit, seldom, infrequently, moderately, in moderation, <on|at> <special|social|rare> occasions, on holidays, monthly or less, less than monthly, weekends, <@few> <times|x|days|nights|evenings> <a|per|each|/> <week|wk|month|year>,
      <once or twice|few times|couple of times|several times> <a|per> <week|month|year>]
    twice: [twice <a|per|each> <day|week|month|year>, twice <daily|weekly|monthly>]
    none: [<0|0.0> <standard drinks|drinks|oz>]
    recently: [<over|in> the <past|last> <day|24 hours>]
    neutral: [only, homemade, <on|in> a typical <day|week>, do you have, recreationally, per se]
    unassessed: [<not|> at risk, patient <declined|refused|unable to answer>, defer]
    urged: [<limit|limiting|reduce|moderate|decrease|minimize|cut out> <his|her|your|> <alcohol|etoh>]
    generic:
      - <no|avoid|avoiding|do not drink|do not take with|do not mix with|not to drink|limit|refrain from> <alcohol|drinking|drinking alcohol> <while|when|with|for 24 hours|for 48 hours|before|after|or driving>
      - <avoid|avoiding|avoidance of> ... <alcohol|etoh>
      - <not|no> <drive|driving> or <drink|drinking|alcohol>
      - <such as|including|like> ... alcohol
  exclusions:
    - <nonalcoholic|non alcoholic|non alcohol|nonalcohol|non etoh> <beer|beers|wine|drink|drinks|beverage|beverages|<@harmed_by_alcohol>|>
    - <is|was|is a|was a|old> <nonalcoholic|non alcoholic> <@harmed_by_alcohol>
    - <@drink_kind> <drink|drinks|beverage|beverages>
    - <coffee|tea|soda|water|milk|cola> <drinker|drinking>
    # Eating and drinking
    - <eat|eats|eating|ate|eaten|food|meals|feeding|swallowing> <well|normally|> <and|or|nor|/|,|&> <not|is|to|> <drink|drinks|drinking|drank>
    - <drink|drinks|drinking|drank> <and|or|nor|/|,|&> <eat|eats|eating|ate|voiding|urinating>
    - <drink|drinks|drinking|drank> <well|normally|ok|okay|fine|plenty|enough|adequately|poorly|out of|through a straw|from <a|an open|> <cup|bottle|straw|stream|can>|cup|straw|glass>
    - <able|unable|refuses|refused|refusing|nothing|anything|something|encouraged|encourage|asked|inability|ability|difficult|allowed|given> to drink
    - <given|gave|offered> ... to drink
    - <difficulty|trouble|pain with|pain on|chokes when|coughs when|coughing with|choking on> drinking
    - after drinking <.|,>
    # On the skin, in the body and in the laboratory
    - <alcohol|ethanol|etoh> <swab|swabs|swabbed|wipe|wipes|pad|pads|prep|preps|prepped|rub|gel|sponge|sponges|solution|based|soaked|cleanse|sanitizer|hand|spray|lock|fixed|fixation|containing|free mouthwash|dehydrogenase|resistant|fast>
    - <alcohol|ethanol|etoh> <septal|> <ablation|injection|injections|sclerotherapy|sclerosis|embolization|neurolysis|block|instillation|infusion|gavage>
    - <rubbing|isoamyl|isopropyl|methyl|benzyl|cetyl|polyvinyl|absolute|dehydrated|sterile|denatured|graded|wood|toxic|sugar|acid|%|percent> <alcohol|ethanol>
    - <prepped|prepared|cleaned|cleansed|cleaning|wiped|swabbed|scrubbed|disinfected|sterilized|rinsed|washed|fixed|injected|ablated|dehydrated|ablation|sclerotherapy|embolization|injection> ... <with|using|in|of> ... <alcohol|ethanol>
    - <betadine|iodine|chlorhexidine|chloraprep|hibiclens|acetone|formalin> <and|or|/|,|in|followed by|then|> <alcohol|ethanol>
    - <alcohol|ethanol> <and|or|/|,|followed by|then> <betadine|iodine|chlorhexidine|chloraprep|hibiclens|acetone|formalin|formic>
    - <blood|serum|urine|breath|plasma> <alcohol|ethanol|etoh>
    - <alcohol|ethanol|etoh> <level|levels|concentration|test|testing|lvl|undetectable|not detected>
    - <acetaminophen|salicylate|salicylates> <,|> <and|or|> <ethanol|alcohol|etoh>
    - <alcohols|alcohol extraction|ethanol precipitation>
    - <in|into> <a|his|her> drink
    - <sober|sobriety> from <any|IV|> <illicit|drug|drugs|opioids|opiates|heroin|cocaine|methamphetamine|meth>
    - <alcohol|etoh> as <previously|above|noted|stated>
    # A birth history tells of the mother.
    - "alcohol <use|> <,|> <drugs ,|tobacco ,|> <or|and|> <drugs|tobacco|> during the pregnancy"
    - <fetal|foetal|prenatal|in utero> alcohol <exposure|>
    # Other people's drinking, and other senses
    - <port wine|wine colored|wine coloured|gin blossom|scotch tape|scotch cast|liquor store|wine glass|beer bottle|wine bottle|champagne tap|champagne bottle|champagne glass|beer potomania|beer belly>
    - <drunk|intoxicated> <driver|drivers>
    - <as if|as though|like|felt> ... <drunk|intoxicated>
    - like <drinking|having> a <beer|drink|glass of wine>
    - <alcohol|ethanol> - formic
    - <Beers|Beer's> <criteria|list|criterion>
    - <Dr|Mr|Mrs|Ms> <.|> <@beverage>
    - <drink|drinking> and <drive|driving>
    - <clinically|once|when|until|now clinically> sober
    - <sober living|sobriety test|sobriety checkpoint>
    - <meconium|stained|amniotic|clear|reduced> liquor
    - liquor <was|were|volume|amnii>
    - <GI|migraine|pain|banana|drug|lytic|antibiotic|chemotherapy|headache|vasodilator> <cocktail|cocktails>
    # To deny these is not to deny drinking.
    - <no|without|denies|denied|negative for> ... <alcohol|etoh|> <withdrawal|intoxication|delirium tremens>
    - <six|6|five|5|four|4> or more drinks
    - frequency of binge drinking
  examples:
    - {text: "Two glasses of wine a night.", label: current}
    - {text: "Quit alcohol in 2010.", label: past}
    - {text: "The skin was cleaned with alcohol.", label: unknown}
