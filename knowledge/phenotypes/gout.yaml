gout:
  title: Gout
  codes: {snomed: 90560007}
  terms: [gout, gouty, podagra, urate arthropathy, urate arthritis]
  exclusions: [pseudo gout, pseudo gouty]
  purposes: [uric acid, toe, flares, flare]
  drugs:
    urate_lowering:
      classes: [urate_lowering]
      unless: [tumor lysis, tumour lysis, TLS, lymphoma, leukemia, AML, CLL, CML, myeloma, <uric acid|urate> <kidney|renal|> <stone|stones|nephrolithiasis|calculi>, asymptomatic hyperuricemia, syphilis, cidofovir]
    colchicine:
      classes: [colchicine]
      unless: [pericarditis, myopericarditis, pericardial, pseudogout, CPPD, Mediterranean fever, FMF, Behcet, Dressler, Lodoco]
  findings:
    urate_crystals: {patterns: [tophi, tophus, tophaceous, <monosodium|> urate crystals, MSU crystals, negatively birefringent]}
  examples:
    - {text: "No gout flare this year.", label: present}
    - {text: "Pseudogout of the wrist.", label: unmentioned}
    - {text: "Allopurinol 300 mg daily.", intuitive: present}
