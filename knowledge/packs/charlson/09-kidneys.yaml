lists:
  acute_kidney_injury: [AKI, ARF, ATN, acute <kidney|renal> <injury|failure|insufficiency>, acute tubular necrosis, CRRT, CVVH, CVVHD, CVVHDF, rhabdomyolysis, overdose, poisoning]
  dialysis: [dialysis, hemodialysis, haemodialysis, peritoneal dialysis]
  stages: ["1", "2", "3", "4", "5", I, II, III, IV, V, 3a, 3b, IIIa, IIIb]

renal:
  title: Chronic kidney disease
  codes: {snomed: 709044004}
  intuitive: false
  several: true
  patterns:
    - <end stage|endstage|terminal> <renal|kidney> <disease|dz|failure|insufficiency>
    - <kidney|renal|kidney pancreas|kidney/pancreas|kidney and pancreas> <transplant|transplants|transplantation|txp|allograft|graft>
    - <living|deceased|cadaveric> <related|unrelated|non related|> donor <kidney|renal> <transplant|transplantation>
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
        - stage <@stages> <kidney|renal> <disease|failure|insufficiency|function|impairment>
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
    crf_listed: {disease: ckd, abbreviations: [CRF, CRI], sections: [past_history, problem_list, diagnoses]}
    on_dialysis:
      patterns: [<on|receives|receiving|undergoes|undergoing|attends|gets|missed> <@dialysis>, on <HD|iHD>, HD via, <regular|peritoneal> <@dialysis>,
        <@dialysis|HD> <dependent|dependence>, sessions of <@dialysis>, <@dialysis> <access|fistula|graft|catheter|unit|center|days>]
      unless: [<@acute_kidney_injury>]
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
