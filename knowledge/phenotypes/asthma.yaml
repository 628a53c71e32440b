asthma:
  title: Asthma
  codes: {snomed: 195967001}
  terms: [asthma, asthmatic, status asthmaticus, asthmaticus, athsma, ashtma, astma, asthama]
  exclusions: [cardiac asthma, asthma <and|&> allergy <center|clinic|associates|foundation>, asthmatics]
  misspellings: [asthma, asthmatic]
  wordings:
    # Also the anti-smooth-muscle antibody.
    asma: {terms: [asma], not_near: [ANA, AMA, LKM, IgG, titer, titre, antibody, antibodies, ceruloplasmin, ferritin, autoimmune, serologies], within: 12}
    ba: {abbreviations: [BA], near: [DM, HTN, TB, T2DM, IHD, epilepsy, k/c/o, h/o], within: 5}
  purposes: [chest tightness, wheeze, wheezing, shortness of breath, SOB, dyspnea, breathing]
  drugs:
    inhaler:
      classes: [inhaler]
      label: questionable
      unless: [COPD, emphysema, chronic obstructive, bronchitis, bronchiolitis, bronchiectasis, cystic fibrosis, hyperkalemia, pneumonia, lung cancer, RSV, croup, anaphylaxis,
        bronchopulmonary dysplasia, pulmonary fibrosis, interstitial lung disease, ILD, sarcoidosis, ARDS, lung transplant, AECOPD, calcium gluconate, D50,
        dextrose, hyperkalaemia]
    leukotriene_blocker:
      classes: [leukotriene_blocker]
      label: questionable
      unless: [COPD, emphysema, chronic obstructive, rhinitis, seasonal allergies, hay fever, urticaria, hives, environmental allergies]
  examples:
    - {text: "Wheezy as a child; outgrew her asthma.", label: present}
    - {text: "Reactive airway disease.", label: unmentioned}
    - {text: "Medications: Symbicort twice daily.", label: unmentioned, intuitive: questionable}
    - {text: "Emphysema, on Symbicort.", intuitive: absent}
