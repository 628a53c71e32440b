# Smoking is a habit: the words of quitting, time and amount are in knowledge/habits.yaml.
version: 2
lists:
  cigarette: [cigarette, cigarettes, cig, cigs, ciggies, cigarillo, cigarillos, cigar, cigars, roll-ups, rollies, Marlboros, Newports, Camels, Pall Malls, Winstons, Kools,
    menthols, Black and Milds, Black & Milds, bidis, beedis, sticks of tobacco, fags, ciggy, <the|his|her|of> smokes, cheroots, stogies, Lucky Strikes,
    Salems, Parliaments, Virginia Slims, American Spirits, Swisher Sweets, Marlboro <reds|lights>, Woodbines, Gauloises, bidi, beedi, rollups,
    coffin nails, cancer sticks, durry, durries, Silk Cut, du Maurier, Benson and Hedges, Benson & Hedges, Winfields, Dunhills, Gold Flake,
    Luckies, Chesterfields, Viceroys, Dorals, Mavericks, Old Golds, Tareytons, Kents, Rothmans]
  pack: [pack, packs, pk, pks, package, packages, packet, packets, pkg]
  name_of_field: [<smoking|tobacco|tobacco use> <status|screen|screening|assessment|question|questions>]
  tobacco_word: [tobacco, tob, nicotine, cigarette, cigarettes, smoking]

habits:
  generic: [<all|any> smokers, smokers <must|may|can|will|need|should|who|are|have>]

smoking:
  kind: habit
  title: Smoking
  names: {ever: smoker, uses: smokes, never_used: never_smoked}
  facts: {total: pack_years, amount: packs_per_day, years: years_smoked, quit_year: quit_year, years_since_quit: years_since_quit}
  misspellings: [tobacco, cigarette, cigarettes, smoking, smoker, nonsmoker, quitting, cessation, marijuana]
  patterns:
    - smokers
    - <tobacco|tob|tobac|tbco|tabacco|baccy|shag>
    - <@cigarette>
    - <tobacco|tob|nicotine|cigarette> <products|product>
    - <a|his|her|tobacco|briar|corncob|> pipe
    - pipe <tobacco|use>
    - <hookah|shisha|waterpipe|water pipe>
    - <T/E/D|TED hx|T/A/D|E/T/D|A/T/D>
    - <having|for|have|had|wants|wanted|needs> a smoke
  diagnoses:
    - <tobacco|tob|nicotine|cigarette> <use|abuse|dependence|dependency|addiction|habit|use disorder|consumption|usage|withdrawal|dependent|smoking disorder|addict|dep|d/o>
    - <tobaccoism|nicotinism|TUD|pack habit|smoking habit>
    - <tobacco|cigarette|cigar|pipe> smoking
  verbs: [smoke, smok, smoking, smokin, smoking tobacco]
  uses: [smokes, smoks, "smoke's", lights up, chain-smokes, <goes|went|going|left|leaves|stepped|steps> <out|outside|off the floor|downstairs> <to|for a> smoke, <smoke|cigarette|smoking> <break|breaks>,
    rolls <his|her> own, smokes tobacco, been smoking, <puffs|bums|sneaks|buys|lights|sneaking|bumming|craving|craves> ... <cigarette|cigarettes|cig|cigs|cigar|cigars|pipe>, <puffs|puffing> away,
    <off|leaves|left> <the|> <floor|unit|ward> to smoke, <caught|found|seen> smoking]
  used: [smoked, smoked tobacco, chain-smoked, lit up, has smoked, have smoked, had been smoking]
  users: [smoker, smkr, smokr, <tobacco|cigarette|nicotine> <user|abuser|smoker>, <pipe|cigar|chain> smoker]
  former_users: [exsmoker, exsmkr, <retired|lapsed|sometime> smoker]
  non_users: [non smkr, non <cigarette|tobacco> <smoker|user>, nonsmoker, nonsmokers, nonsmoking, nonsmkr, non <smoker|smoking|user of tobacco|tobacco user>, tobacco <nonuser|non user>]
  never_users: [neversmoker, <lifelong|lifetime|life long> <nonsmoker|non smoker|non user of tobacco>, <has|> smoked <fewer|less> than <100|a hundred|one hundred> <cigarettes|cigs>, "never ( less than 100 in lifetime )"]
  fields: [tobacco smoking status, <tobacco|tob|nicotine> use, <@name_of_field>, <smoking|tobacco> <use|> status]
  amount_per: day
  most: 10
  units:
    pack: {words: [<@pack>]}
    pack_and_a_half: {words: [pack and a half], size: 1.5}
    carton: {words: [carton, cartons], size: 10}
    cigarette: {words: [cigarette, cigarettes, cig, cigs, ciggies, sticks, roll-ups, rollies, fags], size: 0.05, plain: true}
    packs_a_day: {words: [ppd, p.p.d., p.p.d, pk/d], per: day}
    packs_a_week: {words: [ppw], per: week}
    cigarettes_a_day: {words: [cpd], size: 0.05, per: day}
  totals: [packet <year|years>, <pack|pk|pck|packs> <year|years|yr|yrs|y>, <pack|pk>/<year|years|yr|yrs>, pkyr, pkyrs, packyear, packyears, py, pyh, ppy, p/y, pky, pack a year]
  unsure: [<@pack>, pack and a half, carton, cartons, sticks, ppd, p.p.d., p.p.d, ppw, cpd, py, pyh, ppy, p/y, pipe]
  exposure:
    - around <any|> <cigarette|tobacco|> smoke
    - no smokers
    - <second hand|secondhand|2nd hand|passive|environmental|household|third hand|sidestream|parental|in utero> <tobacco|cigarette|> <smoke|smoking|smoker|tobacco|smoke exposure|tobacco exposure>
    - <passive|secondhand|second hand> exposure
    - <smoke|smoking|tobacco|tobacco smoke|cigarette smoke> <exposure|exposures>
    - <exposure|exposures|exposed> to <any|> <tobacco|cigarette|> <smoke|smokers>
    - <exposure|exposed> to <tobacco|cigarettes|smoking>
    - <exposure|exposed> to ... <'|'s> <tobacco|cigarettes|cigars|smoking|smoke>
    - <smoke|tobacco> free <@household_place|environment>
    - <nonsmoking|non smoking|smoking> <household|home|environment>
    - <smoker|smokers|smoking> <in|at|inside> <the|her|his|their|> <@household_place>
    - <no one|nobody|anyone|someone|anybody|everyone|everybody> <else|> <in the home|in the house|at home|in home|in house|in household|in the household|in the family|> <smokes|smoke>
    - <lives|living|live|lived|grew up> with <a|two|2|> <heavy|> <smoker|smokers>
    - <around|household> smokers
    - <ETS|SHS> exposure
    - <no one|nobody> ... <permitted|allowed> to smoke
    - <smoke filled|smoky> <casino|bar|bars|home|house|office|pub|pubs|workplace>
    - <both|all|neither|none|one> of <them|whom> <smoke|smokes>
    - <other people's|others'|someone else's|their|his wife's|her husband's> <cigarette|tobacco|> smoke
  other_products:
    - other tobacco user
    - tobacco use other than smoking
    - other <forms|types|kinds|form|type> of tobacco
    - other tobacco <products|product|use>
    - <vape|vapes|vaping|vaped|vaper|juul|juuls|juuling|ecig|ecigs|ecigarette|ecigarettes|snuff|snus|zyn|skoal|copenhagen|chaw|gutka|smokeless>
    - <e|electronic> <cig|cigs|cigarette|cigarettes>
    - <smokeless|chewing|chews|chewed|chew|oral|dipping|dips|dip|spit|snuff|pouch> tobacco <use|user|dependence|abuse|>
    - <tobacco|nicotine> <chewer|chewing|pouch|pouches|patch|patches|gum|lozenge|lozenges|replacement|inhaler|vape|vaping|pods|transdermal>
    - <nicotine|tobacco> <dependence|use|use disorder> <,|(|:|> <chewing tobacco|smokeless|vaping|other tobacco product|chew|e-cigarettes>
    - <vapes|vaping|vaped> nicotine
    - <nicoderm|nicorette|habitrol>
  other_objects: [marijuana, marihuana, cannabis, weed, pot, THC, MJ, joint, joints, blunt, blunts, hash, hashish, crack, cocaine, meth, methamphetamine, methamphetamines, crystal,
    heroin, fentanyl, opium, PCP, K2, spice, ganja, CBD, dabs, bong, drugs, illicits, <crack|meth|glass|marijuana> pipe, <marijuana|cannabis|THC|herbal> <cigarette|cigarettes>, chew, chews, dip, dips,
    ice, shabu, tik, skunk, hash oil, kush]
  exclusions:
    - minimal or absent history of smoking
    - history of smoking or other known risk factors
    - "<nonsmoker|nonsmokers|non smoker|non smokers|smoker|smokers> <:|> <#> - <#> <%|;|ng>"
    - "<nonsmoker|nonsmokers|non smoker|non smokers|smoker|smokers> <:|> ... <#> <%|ng>"
    - step <#> PPD
    - smoke <and|/> <carbon monoxide|CO>
    - smoked <whitefish|deli>
    - pipe <fitter|fitting|layer>
    - smoke <detector|detectors|alarm|alarms|inhalation|evacuator|plume|from|filled|damage|signal>
    - <wood|wildfire|fire|diesel|cautery|surgical|cooking|biomass|dense|echo|atrial|echocardiographic|black|campfire|of|inhaled|welding|stove> smoke
    - smoke <in|within> <the|> <left|LA|LAA|atrium|atrial|appendage|LV|ventricle>
    - <meat|barbecue|BBQ|electric|pellet|backyard|bee> smoker
    - smoked <fish|salmon|meat|meats|foods|food|turkey|ham|sausage|cheese|brisket>
    - tobacco <farm|farmer|farming|farms|field|fields|factory|company|industry|plant|shop|store|warehouse|dust|worker|grower|pouch suture>
    - <grew|grows|farmed|farms|picked|sells|sold> <tobacco|cigarettes>
    - <cigarette|cigar> <paper|burn|burns|shaped|lighter|drain|factory|butt|butts|box>
    - smoking gun
    - <contrast|SEC> <(|> <"|> smoke
    - <vanc|vanco|amp|cefepime|zosyn> </|and|+> tob
    - tob <trough|level|levels|peak|dose|nebs>
    - ppd <negative|neg|positive|pos|placed|test|skin test|read|was negative|was positive|is negative|status|conversion|converter>
    - <smoke|tobacco> free <campus|facility|hospital|policy|zone|building|institution>
    - <nonsmoking|non smoking|no smoking> <campus|facility|hospital|policy|room|sign|signs|rule>
    - <ice|cold|hot|heat|z|dose|blister|nasal|wound|gel|battery|pill|starter|fanny> <pack|packs>
    - <pack|packs|packet|packets> of <platelets|beer|gum|sugar|cells|blood|ramen|crackers|soda|FFP|pills|sweetener>
    - <#> pack of beer
    - <6|12|18|24|six|twelve> <pack|pk> <a|per|of|daily|every|each|/|.>
    - <6|12|18|24> pk/d
    - a <six|6|twelve|12> pack <on|most|nightly|weekly|,|or>
    - smoked <haddock|mackerel|herring|kippers|trout|oysters|bacon|pork|paprika|gouda|ribs|chicken|almonds|products|glass>
    - <tobacco|cigarette|cigar> <wholesaler|merchant|importer|salesman|rep|distributor|business|trade|barn|crop|harvest|auction|tax|plantation|manufacturer|roller|kiosk>
    - <lead|copper|metal|steel|drain|water|PVC|iron|sewer|gas|exhaust> pipe
    - <a|his|her> pipe <fitter|organ|band|wrench|burst|fell|bomb|cutter>
    - <inhaled|breathed|breathing|smelled|smelt|saw|thick|acrid|in heavy|bushfire|forest fire|incense|candle|engine|kitchen|chimney> smoke
    - <grew|grows|farmed|picked|sold|raised|harvested> ... tobacco
    - tob <S|R|I|sensitive|resistant|MIC>
    - <filled|full> <with|of> smoke
    - <pack|packs|packet|packets> ... <gum|beer|soda|mints|candy|crackers|noodles>
    - <pack|packs> a day of ... <gum|mints|candy>
    - in <his|her|a|the> <own|> smoker
    - <his|her> smoker
    - smoke <effect|artifact|sign>
    - <clot|thrombus> or smoke
    - <smoker's|smokers> <cough|melanosis|palate|lines>
    - <fire|soot|COHb|carboxyhemoglobin|wildfire|wildfires>
    - "{ ... : <#> }"
  examples:
    - {text: "Half a pack a day since high school.", label: current}
    - {text: "Gave up cigarettes twelve years ago.", label: past}
    - {text: "Her son smokes.", label: unknown}
