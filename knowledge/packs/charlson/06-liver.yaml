liver:
  title: Liver disease
  codes: {snomed: 235856003}
  intuitive: false
  several: true
  includes: [liver_severe]
  patterns:
    - <chronic|alcoholic|alcohol related|alcohol associated|nonalcoholic|steatotic|cholestatic|polycystic> <liver|hepatic> <disease|dz>
    - <chronic|chronic active|chronic persistent|chronic viral|autoimmune|alcoholic|lupoid> hepatitis
    - <fatty liver|hepatic steatosis|liver steatosis|steatohepatitis|hepatosteatosis|steatosis of the liver>
    - fatty <infiltration|change|changes|metamorphosis> <of|in> the liver
    - <liver|hepatic> <fibrosis|transplant|transplantation|allograft>
    - <living|deceased|cadaveric> <related|unrelated|> donor liver <transplant|transplantation>
    - primary <biliary|sclerosing> cholangitis
  abbreviations: [NAFLD, MASLD, MAFLD, OLT, OLTx]
  exclusions: [acute <alcoholic hepatitis|fatty liver>, <liver|hepatic> <transplant|transplantation> <evaluation|list|waiting list|waitlist|team|surgeon|candidate|donor>]
  misspellings: [cirrhosis, hepatitis, steatosis]
  wordings:
    cirrhosis: {disease: cirrhosis, terms: [cirrhosis, cirrhotic, cirrosis, cirhosis]}
    viral_hepatitis:
      patterns: [<hepatitis|hep|hep.> <B|C>, hepatitis <type|virus> <B|C>, "hepatitis A <,|and|/> <B|C>", <HepB|HepC|HBV|HCV>, <hepatitis|hep> <B|C> <virus|viral|> infection]
      not_after: [acute, anti, acute viral, "acute hepatitis <B|C> virus (", fulminant, <immune|immunity|exposure|exposed|antibody|antibodies> <to|against>, <serology|serologies|test|tests|titers> for]
      not_followed_by: [<virus|viral|> <@infection_test>, "<and|/|,|or> <B|C|HIV|HCV|HBV|hepatitis C> <virus|> <@infection_test>", surface, core, e antigen, sAg, sAb, cAb, immune, immunoglobulin, immunity, series,
        booster, "#", dose, <first|second|third|> <injection|shot>]
      not_near: [vaccine, vaccines, vaccination, vaccinations, vaccinated, immunization, immunizations, immunized, Engerix, Recombivax, Tdap, DTaP, MMR, serology, serologies, serological, serologic, nonreactive, panel, panels, ELISA,
        virology, PEP]
      within: 10
    nash:
      abbreviations: [NASH, MASH, PBC, PSC, AIH]
      lower_case_near: [liver, cirrhosis, fibrosis, hepatic]
      not_after: [Dr, Dr., Mr, Mr., Mrs, Mrs., Ms, Ms.]
      not_near: [cataract, cataracts, lens, NS, eye, OU, OD, OS, insemination]
      within: 8
    # Of no stated kind, it is chronic where it is history.
    liver_disease:
      patterns: [<liver|hepatic> <disease|dz>]
      not_after: [acute, metastatic, model for end stage]
      not_near: [metastatic, metastases, metastasis]
      within: 6
    liver_in_denied_list: {only_denied: true, patterns: ["liver <,|or|/>"], near: [disease, diseases], within: 6}
  examples:
    - {text: "Hepatitis C, treated in 2018.", label: present}
    - {text: "Hepatitis B vaccine given.", label: unmentioned}

liver_severe:
  title: Severe liver disease
  intuitive: false
  several: true
  patterns:
    - <hepatic|portosystemic|portal systemic> <encephalopathy|coma>
    - <hepatorenal|hepato renal|hepatopulmonary> <syndrome|failure>
    - decompensated <alcoholic|EtOH|NASH|MASH|HCV|HBV|hepatitis C|cryptogenic|chronic|> <liver|hepatic|> <cirrhosis|liver disease>
    - cirrhosis <,|(|-|> decompensated
    - <end stage|endstage> <liver|hepatic> <disease|dz|failure|cirrhosis>
    - chronic <liver|hepatic> failure
    - <Child|Child's|Childs|Child Pugh|Child Turcotte Pugh> <class|> C
    - transjugular intrahepatic portosystemic
  abbreviations: [ESLD, ACLF]
  exclusions: [model <for|of> end stage liver disease]
  wordings:
    # Blocked veins cause these too, so the note must point to the liver.
    portal_hypertension:
      patterns:
        - portal <hypertension|HTN|hypertensive>
        - <esophageal|oesophageal|gastric|gastroesophageal|gastro oesophageal|esophagogastric|fundal|bleeding> <varices|varix>
        - variceal <bleed|bleeds|bleeding|hemorrhage|haemorrhage|banding|ligation|band ligation>
      needs: [cirrhosis, cirrhotic, <liver|hepatic> <disease|dz|failure|fibrosis|transplant|transplantation|encephalopathy>, fatty liver, hepatitis, steatohepatitis, hep <B|C>, HBV, HCV, NASH, MASH,
        NAFLD, PBC, PSC, ESLD, MELD, Child Pugh, biliary <atresia|cholangitis>, alcoholic, alcoholism, <alcohol|EtOH> <abuse|dependence|use disorder>]
    with_liver_disease:
      patterns: [varices, encephalopathy]
      near: [cirrhosis, cirrhotic, ascites, liver disease, hepatitis, lactulose, rifaximin]
      within: 12
      not_after: [Wernicke, Wernicke's, uremic, anoxic, hypoxic, septic, hypertensive, metabolic, toxic, leg, pelvic]
    abbreviated:
      abbreviations: [HE, HRS, EV, EVs, TIPS]
      only_after: [c/b, by, with, w/, h/o, of, and, no, recurrent, overt, s/p, ","]
      near: [cirrhosis, cirrhotic, ascites, varices, lactulose, rifaximin, SBP]
      within: 10
      lower_case_near: [c/b]
      not_followed_by: [is, was, has, had, will, does, did, also, underwent, denies, reports, takes]
  examples:
    - {text: "Cirrhosis with esophageal varices.", label: present}
    - {text: "Compensated cirrhosis.", label: unmentioned}
