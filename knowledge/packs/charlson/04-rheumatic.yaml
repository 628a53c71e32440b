rheumatic:
  title: Rheumatic disease
  codes: {snomed: 105969002}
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
        rheumatologist, home meds, flare, flares, joint, joints, synovitis, diagnosed, has, known, <woman|man|female|male|patient|lady> with]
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
