lists:
  tumour_site: [breast, lung, bronchogenic, colon, colonic, colorectal, rectal, sigmoid, cecal, caecal, bowel, anal, prostate, prostatic, bladder, urothelial, kidney, renal, renal cell, ovarian, ovary, uterine, uterus,
    endometrial, cervical, cervix, vulvar, vulval, vaginal, testicular, penile, pancreatic, pancreas, gastric, stomach, esophageal, oesophageal, esophagus, liver, hepatocellular, gallbladder, bile duct,
    ampullary, appendiceal, thyroid, parotid, laryngeal, larynx, throat, tongue, tonsil, tonsillar, oral, oropharyngeal, nasopharyngeal, hypopharyngeal, head and neck, brain, bone, adrenal, thymic, peritoneal]
  cancer_word: [cancer, cancers, carcinoma, carcinomas, malignancy, malignancies]
  skin_site: [skin, cutaneous, scalp, face, facial, nose, nasal tip, ala, cheek, forehead, temple, ear, eyelid, chin, arm, forearm, hand, finger, shoulder, leg, shin, Mohs, dermatology, dermatologist,
    actinic, basal cell, BCC]
  carcinoma: [adenocarcinoma, adenocarcinomas, adenoCA, adeno CA, cholangiocarcinoma, choriocarcinoma, cystadenocarcinoma, hepatocarcinoma, carcinosarcoma, teratocarcinoma, microcarcinoma, hepatoma,
    hypernephroma, mesothelioma, carcinomatosis, carcinomatous, linitis plastica]
  sarcoma: [sarcoma, sarcomas, osteosarcoma, chondrosarcoma, liposarcoma, leiomyosarcoma, rhabdomyosarcoma, angiosarcoma, hemangiosarcoma, fibrosarcoma, myxofibrosarcoma, dermatofibrosarcoma,
    neurofibrosarcoma, gliosarcoma, lymphosarcoma, adenosarcoma, chordoma, gastrointestinal stromal <tumor|tumour>]
  other_solid_cancer: [melanoma, melanomas, glioblastoma, glioma, astrocytoma, oligodendroglioma, oligoastrocytoma, ependymoma, medulloblastoma, neuroblastoma, ganglioneuroblastoma, esthesioneuroblastoma,
    retinoblastoma, nephroblastoma, hepatoblastoma, pineoblastoma, seminoma, dysgerminoma, germinoma, carcinoid, <Wilms|Wilms'|Wilm's|Klatskin|Pancoast|Krukenberg|yolk sac|germ cell|neuroendocrine|neuroectodermal> <tumor|tumour|tumors|tumours>]
  blood_cancer: [lymphoma, lymphomas, leukemia, leukaemia, leukemias, myeloma, plasmacytoma, <Hodgkin|Hodgkin's|Hodgkins> <disease|>, mycosis fungoides, Sezary syndrome,
    <Waldenstrom|Waldenstrom's|Waldenstroms|Waldenström|Waldenström's>]
  solid_abbreviation: [NSCLC, SCLC, HNSCC, TNBC, CRPC, mCRPC, mCRC, mRCC, PDAC, ccRCC, ESCC]
  solid_cancer: [<@cancer_word>, <@carcinoma>, <@sarcoma>, <@solid_abbreviation>, melanoma, neuroblastoma, CA, HCC, RCC, CRC, SCC, tumor, tumour]
  spread_site: [liver, hepatic, lung, pulmonary, bone, bony, osseous, skeletal, brain, cerebral, CNS, spine, spinal, vertebral, adrenal, peritoneal, omental, pleural, nodal, node, LN, distant, skin, rib,
    widespread, diffuse, multiple, leptomeningeal]
  lymph_nodes: [<lymph|> <node|nodes>, LN, LNs]

layout:
  real_words: [melanosis, melasma, melena, melanomata, myoma, lymphomatoid, leukopenia, leukemoid, metaplasia, metaplastic, metastable, malignance, hepatis, keratitis, dementor, hemiparesthesia]

cancer:
  title: Cancer
  codes: {snomed: 363346000}
  intuitive: false
  several: true
  includes: [metastatic]
  patterns:
    - <@tumour_site> <@cancer_word>
    - <@carcinoma|@sarcoma|@other_solid_cancer|@blood_cancer>
    - cancerous
    - cancer free <since|for>
    - Gleason <score|grade|> <#>
    - non <Hodgkin|Hodgkin's|Hodgkins> <lymphoma|>
    - non small cell <lung|> <cancer|carcinoma|CA>
    - non <muscle|> invasive <bladder|urothelial> <cancer|carcinoma>
    - malignant <@tumour_site|> <neoplasm|neoplasms|neoplasia|tumor|tumour|tumors|tumours|mass|lesion|disease|process|cells|growth|polyp>
    - malignant <pleural effusion|effusion|ascites|fibrous histiocytoma|thymoma|peripheral nerve sheath|phyllodes|teratoma|transformation>
    - <@tumour_site> CA
    - CA <of|of the|> <breast|lung|colon|prostate|bladder|cervix|ovary|pancreas|rectum|stomach|esophagus|oesophagus|larynx|tongue|thyroid>
  abbreviations: [<@solid_abbreviation>, DLBCL, CLL, CML, CMML, CTCL, PTCL, ALCL, PCNSL, APML, <B|T|pre B|B cell|T cell> ALL]
  exclusions:
    - <skin|cutaneous|basal cell|basal|basal cell skin|basosquamous|nonmelanoma|non melanoma|non melanoma skin|squamous cell skin> <@cancer_word>
    - <@cancer_word> of <the|> skin
    - <non melanoma|pre cancer|pre cancerous|non cancerous|non cancer>
    - <@tumour_site|> <carcinoma|adenocarcinoma|melanoma|cancer> <in situ|insitu>
    - in situ <ductal|lobular|squamous cell|> <carcinoma|adenocarcinoma|melanoma>
    - <@tumour_site|> <cancer|carcinoma|melanoma|leukemia|lymphoma> <antigen|antigens|gene|genes|marker|markers|hospital|network|board|care center|treatment center|research|panel|syndrome|virus|mutation>
    - <Wilms|Wilms'> <tumor|tumour> <gene|1|protein>
    - <@tumour_site> CA <125|19|15|27|-125|-19>
    - <committee on|against|treatment of|research on> cancer <staging|(|classification>
    - <hereditary nonpolyposis|hereditary non polyposis> <colorectal|colon> cancer
  misspellings: [carcinoma, adenocarcinoma, lymphoma, leukemia, melanoma, malignancy]
  wordings:
    any_site: {patterns: [<@cancer_word>], not_after: [squamous <cell|>], not_followed_by: [samples, cell <line|lines>]}
    # On the skin it does not count.
    squamous:
      patterns: [squamous <cell|> <carcinoma|carcinomas|cancer|cancers|CA>, SCCA]
      not_near: [<@skin_site>]
      not_followed_by: [in situ]
      within: 10
    scc:
      abbreviations: [SCC]
      near: [<@tumour_site>, invasive, differentiated, unresectable, advanced, chemoradiation, stage]
      not_near: [<@skin_site>, antigen, sickle, compression]
      within: 8
    abbreviated:
      abbreviations: [HCC, RCC, CRC, TCC, GBM, AML, NHL, GIST, IDC, ILC]
      lower_case_near: [<@history>, s/p, chemo, chemotherapy, stage, resection, metastatic]
      # Record systems mark billable problems with "(HCC)" or "(CMS/HCC)".
      not_after: [anti, "(", "[", <CMS|HHS> </|>, glomerular, the]
      not_followed_by: [antibody, antibodies, disease, thickening, code, codes, coding, <#> ), player, game, inserted, "in situ", draining]
      not_near: [angiomyolipoma, glomerular, glomeruli, mitral, leaflet, hockey, catheter, cast, immunostaining, Rathke, Rathke's, transfused, units, urine]
      within: 10
    spelt_like_other_things:
      abbreviations: [ALL, MM, MCL, APL, HL, FL]
      near: [chemotherapy, chemo, remission, relapsed, relapse, induction, bortezomib, lenalidomide, Revlimid, Velcade, daratumumab, R-CHOP, ABVD, diagnosed with, ATRA, blasts, stem cell transplant]
      within: 6
      lower_case_near: [hyper-CVAD]
      not_after: [<#>, of, at]
      not_followed_by: [of, the, his, her, other, Hg]
    listed:
      abbreviations: [HCC, RCC, CRC, GBM, AML, NHL, ALL, MM]
      sections: [past_history, problem_list, diagnoses]
      not_after: [<#>, anti, "(", "[", <CMS|HHS> </|>, of, at, are, is, were, and, for, in, with]
      only_followed_by: [s/p, in remission, dx, diagnosed, on, treated, status post]
      not_followed_by: [":"]
    history_of: {abbreviations: [ALL, MM], only_after: [<@history> <of|>], only_followed_by: [s/p, in, as, at, on, diagnosed, treated, status post]}
    malignant: {patterns: [<was|were|is|be|proved> malignant], not_followed_by: [hypertension, hyperthermia, otitis, arrhythmia]}
    ca:
      abbreviations: [<@history> <of|> CA]
      not_followed_by: [<#>, "-", channel, oxalate, stones]
  examples:
    - {text: "Breast cancer in 2004, treated with lumpectomy.", label: present}
    - {text: "Basal cell carcinoma of the nose.", label: unmentioned}

metastatic:
  title: Metastatic cancer
  codes: {snomed: 128462008}
  intuitive: false
  several: true
  patterns:
    - <metastatic|metastasis|metastases|metastasized|metastasised|metastasizing|metastatis|metastasectomy|metastatectomy|oligometastatic|micrometastasis|micrometastases|micrometastatic|macrometastasis>
    - metastatic <@tumour_site|> <@cancer_word|@carcinoma|melanoma|disease>
    - <carcinomatosis|carcinomatous meningitis|lymphangitic spread|omental caking|Krukenberg>
    - <@spread_site> <mets|secondaries>
    - mets <to|in> <the|his|her|> <@spread_site|bones|lungs|nodes|lymph nodes>
    - secondary malignant neoplasm
    - <disseminated|widespread> <@tumour_site|> <cancer|carcinoma|malignancy>
    - extensive stage <small cell|SCLC>
  abbreviations: [mCRPC, mCRC, mRCC, mHSPC, mBC, ES-SCLC]
  exclusions: [metastatic <calcification|calcifications|infection|abscess|abscesses|potential|workup|work up|survey|evaluation|endophthalmitis|Crohn's>, septic <metastasis|metastases>,
    metastatic <@blood_cancer>]
  misspellings: [metastatic, metastasis, metastases]
  wordings:
    # METs measure exercise, and MetS is the metabolic syndrome.
    mets:
      abbreviations: [mets]
      near: [<@solid_cancer>, chemo, chemotherapy, oncology, PET, radiation, XRT, staging]
      not_after: [<#>, <#> +, ">", four]
      not_near: [exercise, treadmill, stairs, Bruce, workload, functional capacity, achieved]
    spread:
      patterns: [<spread|spreading|disseminated> to <the|his|her|> <@spread_site|bones|lungs|nodes|lymph nodes>]
      near: [<@solid_cancer>]
      not_near: [<@blood_cancer>]
    stage_four:
      patterns: [<stage|stg> <IV|4|four|IVA|IVB|IVC|4A|4B>]
      near: [<@solid_cancer>]
      within: 8
      not_after: ["<CKD|kidney disease|renal disease|ulcer|COPD|GOLD|fibrosis|endometriosis|sarcoidosis|@blood_cancer|DLBCL|NHL|CLL> <,|(|>"]
      not_followed_by: [CKD, chronic, kidney disease, renal <disease|failure|insufficiency>, pressure, sacral, decubitus, ulcer, COPD, fibrosis, liver fibrosis, endometriosis, prolapse,
        <@blood_cancer>, non Hodgkin, non Hodgkin's, diffuse large, follicular lymphoma, mantle, DLBCL, NHL, CLL, glioblastoma]
    positive_nodes:
      patterns:
        - <lymph|> node positive
        - positive <axillary|sentinel|pelvic|regional|cervical|mediastinal|> <@lymph_nodes>
        - <@lymph_nodes> <was|were|tested|> positive
        - <lymph node|nodal> involvement
        - lymph <node|nodes> <was|were|> involved
        - <#> <LN|LNs|nodes> +
      not_after: ["<0|zero> <of|out of|/> <#> <axillary|sentinel|> <lymph|>", PET, number of]
      not_near: [<@blood_cancer>, tuberculosis, TB, AFB, sarcoidosis, culture, CD20, CD30]
    tnm:
      patterns: ["<T|pT|cT><1|2|3|4><a|b|c|>< |><p|>N<1|2|3><a|b|c|><|< |>M<0|1|x>>", "<pN|ypN><1|2|3><a|b|c|>",
        "<T|pT|cT><1|2|3|4><a|b|c|>, <p|>N<1|2|3>", "<N0|Nx|N1|N2|N3>< |><p|c|>M1<a|b|c|>",
        "T<1|2|3|4|x><a|b|c|>N<0|x>M1<a|b|c|>"]
  examples:
    - {text: "Prostate cancer with bone mets.", label: present}
    - {text: "He can do more than 4 METs.", label: unmentioned}
