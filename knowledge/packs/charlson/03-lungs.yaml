chronic_lung:
  title: Chronic lung disease
  codes: {snomed: 413839001}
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
