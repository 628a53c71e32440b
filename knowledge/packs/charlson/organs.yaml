lists:
  ulcers: [ulcer, ulcers, ulceration, ulcerations, ulcer disease]
  upper_gut: [stomach, duodenum, antrum, pylorus, duodenal bulb, gastric <antrum|body|fundus|cardia>, <lesser|greater> <curve|curvature>]
  acute_kidney_injury: [AKI, ARF, ATN, acute <kidney|renal> <injury|failure|insufficiency>, acute tubular necrosis, CRRT, CVVH, CVVHD, CVVHDF, rhabdomyolysis, overdose, poisoning]
  dialysis: [dialysis, hemodialysis, haemodialysis, peritoneal dialysis]
  stages: ["1", "2", "3", "4", "5", I, II, III, IV, V, 3a, 3b, IIIa, IIIb]
  diabetes_named: [diabetes, diabetes mellitus, DM, T<1|2>DM, DM<1|2|II>, mellitus, diabetic, IDDM, NIDDM, T<1|2>D]
  diabetes_type: [type <1|2|I|II>, "<,|(> type <1|2|I|II> <,|)|>", <II|2>]
  diabetes_harm: [retinopathy, neuropathy, polyneuropathy, nephropathy, angiopathy, microangiopathy, gastroparesis, macular <edema|oedema>, maculopathy, glomerulosclerosis, amyotrophy, neuropathic]
  harm_kind: [peripheral, autonomic, sensory, sensorimotor, proliferative, nonproliferative, non proliferative, background, painful, distal, severe, mild, significant, moderate, bilateral]
  caused_by: [due to, secondary to, 2/2, d/t, from, related to, caused by, consistent with, attributed to, associated with, because of, as a result of]

chronic_lung:
  title: Chronic lung disease
  intuitive: false
  several: true
  includes: [asthma]
  patterns:
    - <bronchiectasis|bronchiectases|bronchiectatic>
    - <pneumoconiosis|asbestosis|silicosis|berylliosis|byssinosis|anthracosilicosis|black lung|farmer's lung|bird fancier's lung|hypersensitivity pneumonitis>
    - chronic <obstructive|asthmatic|> bronchitis
    - chronic <lung|pulmonary|airway|airways> <disease|dz>
  misspellings: [emphysema, bronchiectasis]
  wordings:
    copd:
      disease: copd
      patterns:
        - <chronic|> obstructive <pulmonary|lung|airway|airways> <disease|dz|disorder>
        - chronic <airway|airways|airflow> <obstruction|limitation>
        - <emphysema|emphysematous <change|changes|lung|lungs|bullae|disease>>
      abbreviations: [COPD, C.O.P.D., AECOPD, COAD, COPDer]
      exclusions: [<subcutaneous|subcu|subq|sub q|SQ|SC|surgical|mediastinal|orbital|soft tissue|cervical|interstitial|gastric|scrotal|facial|chest wall|neck|intramural|periorbital> emphysema,
        emphysema of the <wall|neck|face|chest wall|scrotum|orbit|eyelid>]
    # Asthma itself comes through `includes`, which takes no denial.
    asthma_denied: {disease: asthma, terms: [asthma], only_denied: true}
    lung_disease_denied:
      only_denied: true
      patterns: [<lung|pulmonary> <disease|diseases|dz>]
      not_after: [acute, active, interstitial, metastatic, focal, parenchymal]
  examples:
    - {text: "Severe COPD on home oxygen.", label: present}
    - {text: "Subcutaneous emphysema of the neck.", label: unmentioned}

rheumatic:
  title: Rheumatic disease
  intuitive: false
  several: true
  patterns:
    - <scleroderma|systemic sclerosis|CREST syndrome>
    - <polymyositis|dermatomyositis|dermatopolymyositis|antisynthetase syndrome|anti synthetase syndrome>
    - <polymyalgia|polymyalgia rheumatica>
    - <giant cell|temporal|cranial> arteritis
    - mixed connective tissue <disease|disorder>
  abbreviations: [MCTD, SSc, dcSSc, lcSSc]
  exclusions: [<localized|localised|linear> scleroderma, scleroderma <antibody|antibodies|panel>, <#> x SSC]
  misspellings: [rheumatoid, erythematosus, scleroderma, polymyalgia, dermatomyositis]
  wordings:
    rheumatoid_arthritis:
      disease: rheumatoid_arthritis
      patterns: [rheumatoid <arthritis|polyarthritis|disease|vasculitis|lung>, "arthritis <,|-|(> rheumatoid", <Felty|Felty's> syndrome, <seropositive|seronegative|erosive> RA, rheumatoid <and|or|/> <osteoarthritis|osteo|DJD|OA>]
    # More often room air or the right atrium.
    ra:
      disease: rheumatoid_arthritis
      abbreviations: [RA]
      near: [<@history>, HTN, DM, T2DM, HLD, COPD, GERD, OA, SLE, CKD, CAD, hypertension, diabetes, hypothyroidism, osteoporosis, osteoarthritis, fibromyalgia, lupus, gout, asthma, depression, methotrexate, MTX,
        hydroxychloroquine, Plaquenil, leflunomide, Arava, sulfasalazine, Humira, adalimumab, Enbrel, etanercept, tofacitinib, Xeljanz, Orencia, prednisone, DMARD, DMARDs, rheumatology,
        rheumatologist, flare, flares, joint, joints, synovitis, diagnosed, has, known, <woman|man|female|male|patient|lady> with]
      within: 8
      not_after: ["<#> <%|percent|> <on|in|at|(|,|>", "on", <sat|sats|saturation|SpO2|O2>, <dilated|enlarged|normal>, <LA|RV> <and|/>]
      not_followed_by: [pressure, pressures, size, area, enlargement, dilation, dilatation, lead, thrombus, mass, appendage, sat, sats, <#> %, <and|/> <RV|LA>, <is|was> <normal|dilated|enlarged>]
    ra_listed:
      disease: rheumatoid_arthritis
      abbreviations: [RA]
      sections: [past_history, problem_list, diagnoses]
      not_near: ["%", sat, sats, SpO2, RV, LA, echo, TTE]
      within: 6
      not_after: ["on"]
    lupus:
      disease: lupus
      patterns: [lupus, <systemic|> lupus <erythematosus|erythematosis|erythematous>, lupus nephritis]
      abbreviations: [SLE]
      exclusions: [lupus <anticoagulant|anticoagulants|anti coagulant|pernio|vulgaris|panel|serology|serologies|band|inhibitor|antibody|antibodies>,
        <discoid|cutaneous|neonatal|chilblain|tumid> lupus <erythematosus|>, "SLE <:|-> <lids|cornea|conjunctiva|L/L|AC|OD|OS|OU>"]
      not_near: [slit lamp, cornea, conjunctiva, anterior chamber, St. Louis]
      within: 8
    pmr: {abbreviations: [PMR, GCA], not_near: [rehab, rehabilitation, physiatry, PT, OT, relaxation, papillary, consult, consulted, codon], within: 8}
  examples:
    - {text: "RA, on methotrexate.", label: present}
    - {text: "Saturation 97% on RA.", label: unmentioned}

peptic_ulcer:
  title: Peptic ulcer
  intuitive: false
  several: true
  patterns:
    - <peptic|gastric|duodenal|stomach|gastroduodenal|antral|pyloric|prepyloric|pyloric channel|duodenal bulb|gastrojejunal|marginal> <@ulcers>
    - <gastric|duodenal> <superficial|mucosal|antral|body> <@ulcers>
    - <gastric|duodenal|peptic> <and|or|/> <gastric|duodenal|esophageal> <@ulcers>
    - <@ulcers> <in|of|at|on|along> <the|his|her|> <first part of the|second part of the|> <@upper_gut>
    - <bleeding|perforated> <ulcer|ulcers>
    - ulcer disease
  abbreviations: [PUD]
  exclusions: [<genital|venous|skin|foot|corneal> ulcer disease, <corneal|cornea> marginal <@ulcers>,
    <bleeding|perforated> <ulcer|ulcers> <on|of|over> <the|his|her> <left|right|> <leg|foot|heel|ankle|toe|skin|scalp|tongue|lip|cornea>]
  examples:
    - {text: "Bleeding duodenal ulcer in 1998.", label: present}
    - {text: "Stress ulcer prophylaxis.", label: unmentioned}

liver:
  title: Liver disease
  intuitive: false
  several: true
  includes: [liver_severe]
  patterns:
    - <chronic|alcoholic|alcohol related|alcohol associated|nonalcoholic|steatotic|cholestatic|polycystic> <liver|hepatic> <disease|dz>
    - <chronic|chronic active|chronic persistent|chronic viral|autoimmune|alcoholic|lupoid> hepatitis
    - <fatty liver|hepatic steatosis|liver steatosis|steatohepatitis|hepatosteatosis|steatosis of the liver>
    - fatty <infiltration|change|changes|metamorphosis> <of|in> the liver
    - <liver|hepatic> <fibrosis|transplant|transplantation|allograft>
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
      not_near: [vaccine, vaccines, vaccination, vaccinations, vaccinated, immunization, immunizations, immunized, Engerix, Recombivax, Tdap, DTaP, MMR, serology, serologies, serological, serologic, nonreactive, panel, panels, ELISA]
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
  examples:
    - {text: "Hepatitis C, treated in 2018.", label: present}
    - {text: "Hepatitis B vaccine given.", label: unmentioned}

liver_severe:
  title: Severe liver disease
  intuitive: false
  several: true
  patterns:
    - portal <hypertension|HTN|hypertensive>
    - <esophageal|oesophageal|gastric|gastroesophageal|gastro oesophageal|esophagogastric|fundal|bleeding> <varices|varix>
    - variceal <bleed|bleeds|bleeding|hemorrhage|haemorrhage|banding|ligation|band ligation>
    - <hepatic|portosystemic|portal systemic> <encephalopathy|coma>
    - <hepatorenal|hepato renal|hepatopulmonary> <syndrome|failure>
    - decompensated <alcoholic|EtOH|NASH|MASH|HCV|HBV|hepatitis C|cryptogenic|chronic|> <liver|hepatic|> <cirrhosis|liver disease>
    - cirrhosis <,|(|-|> decompensated
    - <end stage|endstage> <liver|hepatic> <disease|dz|failure|cirrhosis>
    - chronic <liver|hepatic> failure
    - <Child|Child's|Childs|Child Pugh|Child Turcotte Pugh> <class|> C
    - transjugular intrahepatic portosystemic
  abbreviations: [ESLD, ACLF]
  exclusions: [model <for|of> end stage liver disease, <sinistral|left sided> portal hypertension]
  wordings:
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

diabetes:
  includes: [diabetes_complicated]

diabetes_complicated:
  title: Diabetes with complications
  intuitive: false
  several: true
  patterns:
    - diabetic <@harm_kind|> <@harm_kind|> <@diabetes_harm>
    - diabetic <chronic|> <kidney|renal|eye|nerve|peripheral vascular|vascular> <disease|damage|failure|pain>
    - diabetic <CKD|ESRD|Charcot|foot ulcer|foot ulcers|foot ulceration|foot syndrome|cataract|cataracts>
    - <DM|diabetes related|diabetes associated> <@harm_kind|> <@diabetes_harm>
    - Kimmelstiel Wilson
  abbreviations: [NPDR, DKD, DSPN, DFU]
  exclusions: [non diabetic <@diabetes_harm|kidney disease|renal disease>]
  wordings:
    # The complication is the mention, so that "diabetes without retinopathy" denies it.
    with_diabetes:
      patterns: [<@harm_kind|> <@diabetes_harm>, <renal|neurological|neurologic|ophthalmic|microvascular|circulatory> <complication|complications|manifestation|manifestations>,
        <chronic kidney disease|CKD>, end organ damage, triopathy]
      only_after: ["<@diabetes_named> <@diabetes_type|> <,|> <with|w/|c/b|complicated by|complicated with|without|w/o|with associated|with resultant|causing|with complications of>"]
    caused_by_diabetes:
      patterns: [<@diabetes_harm>, CKD, ESRD, <kidney|renal> <disease|failure|insufficiency>]
      near: [<@caused_by> <his|her|> <longstanding|long standing|uncontrolled|poorly controlled|> <type 1|type 2|type II|> <@diabetes_named>]
      within: 9
    later_in_the_list:
      patterns: [<@diabetes_harm>]
      near: [<@diabetes_named> <@diabetes_type|> <c/b|complicated by>, complications of <his|her|> diabetes, diabetic complications]
      within: 12
    abbreviated: {abbreviations: [PDR, DPN, DME, CSME], near: [<@diabetes_named>, diabetic, laser, PRP, retina, OU, gabapentin], within: 8, not_near: [equipment, supplies, supplier, order, walker]}
  examples:
    - {text: "Type 2 diabetes with peripheral neuropathy.", label: present}
    - {text: "Diabetes, neuropathy, gout.", label: unmentioned}

renal:
  title: Chronic kidney disease
  intuitive: false
  several: true
  patterns:
    - <end stage|endstage|terminal> <renal|kidney> <disease|dz|failure|insufficiency>
    - <kidney|renal|kidney pancreas|kidney/pancreas|kidney and pancreas> <transplant|transplants|transplantation|allograft|graft>
    - <transplanted|transplant> kidney
    - <chronic|maintenance|long term|home|outpatient|thrice weekly> <@dialysis>
    - <@dialysis|HD> patient
    - <@dialysis|HD> <on|every|> <MWF|TTS|TThS|M/W/F|Monday|Mondays|Tuesday|Tuesdays|three times|3 times|thrice|3x>
  abbreviations: [ESRD, ESRF, ESKD, CAPD, DDRT, LRRT, LURT, DDKT, LDKT]
  exclusions: [<kidney|renal> <transplant|transplantation> <donor|team|surgeon>]
  wordings:
    ckd:
      disease: ckd
      patterns:
        - chronic <kidney|renal> <disease|dz|dis|failure|insufficiency|insuff|impairment|dysfunction>
        - stage <@stages> <kidney|renal> <disease|failure|insufficiency>
        - <kidney|renal> <disease|failure|insufficiency> <,|(|> stage <@stages>
        - <kidney|renal> <disease|failure|insufficiency> ( chronic
        - <diabetic|hypertensive> <kidney|renal> disease
      abbreviations: [CKD, CKD<@stages>, CKDG<3|4|5>, DKD]
      exclusions: [CKD EPI, chronic kidney disease epidemiology]
    crf:
      disease: ckd
      abbreviations: [CRF, CRI]
      not_near: [corticotropin, case report form, cardiorespiratory, fatigue, respiratory, catheter related, infusion, constant rate]
      lower_case_near: [<@history>, HTN, DM, creatinine, Cr]
    on_dialysis:
      patterns: [<on|receives|receiving|undergoes|undergoing|attends|gets|missed> <@dialysis>, on <HD|iHD>, <regular|peritoneal> <@dialysis>,
        <@dialysis|HD> <dependent|dependence>, sessions of <@dialysis>, <@dialysis> <access|fistula|graft|unit|center|days>]
      not_in_note: [<@acute_kidney_injury>]
      not_followed_by: [<#>, "# <#>", day, kidney injury]
    # Of no stated kind, these are chronic where they are history.
    in_the_history:
      disease: ckd
      patterns: [<kidney|renal> <disease|dz|insufficiency|failure|impairment>]
      sections: [past_history, problem_list]
      not_after: [acute, acute oliguric, polycystic]
    history_of:
      disease: ckd
      patterns: [<kidney|renal> <disease|dz|insufficiency>]
      near: [<@history>, known, baseline, longstanding, underlying, progression, progressive]
      not_after: [acute, polycystic]
    kidney_disease_denied: {only_denied: true, patterns: [<kidney|renal> <disease|diseases|dz>], not_after: [acute, polycystic]}
  examples:
    - {text: "CKD 3b.", label: present}
    - {text: "Acute kidney injury, now on dialysis.", label: unmentioned}
