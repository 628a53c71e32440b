lists:
  low_ejection_fraction: ["<EF|LVEF|ejection fraction> <of|is|was|:|=|> <10|15|20|25|30|35|40>"]

chf:
  title: Heart failure
  codes: {snomed: 84114007}
  patterns:
    - <congestive|> <heart|cardiac|hrt> failure
    - <congestive|biventricular|left ventricular|right ventricular|LV|RV|systolic|diastolic> failure
    - congestive heart
    - heart <or|and|/> <kidney|renal|liver> failure
  abbreviations: [CHF, HFrEF, HFpEF, HFmrEF, HFimpEF, HFrecEF, ADHF, dCHF, sCHF, CCF, HFREF]
  misspellings: [congestive, failure]
  wordings:
    hf:
      abbreviations: [HF]
      doubtful: true
      support: [EF, LVEF, systolic, diastolic, decompensated, congestive, NYHA, BNP, diuresis, exacerbation, cardiomyopathy, <@loop_diuretic>, right, left, sided, output]
      not_followed_by: [nasal, NC, cannula, oxygen, O2, ventilation, hearing, acid, "<#>/5", SNHL, <#> <+|-|/>, <and|/> HE, burn, burns, exposure]
      not_near: [hip flexion, hip flexor, KE, DF, high flow, HFNC, hydrofluoric, audiogram, FiO2, KF, deltoids, biceps, triceps, hamstrings, quads, grip]
  purposes: [heart, GDMT, cardiomyopathy]
  drugs:
    heart_failure_drug: {classes: [heart_failure_drug]}
    digoxin: {classes: [digoxin], label: questionable, unless: [<@arrhythmia>]}
  procedures:
    heart_support: {patterns: [LVAD, <left|> ventricular assist device, CRT-D, CRT-P, <biventricular|BiV> <ICD|pacemaker|pacer|AICD>, cardiac resynchronization, CardioMEMS]}
  findings:
    failing_ventricle: {patterns: [<severe|end stage|severely reduced|severely depressed> <LV|left ventricular> <systolic|> <dysfunction>]}
    cardiomyopathy:
      patterns: [<dilated|ischemic|nonischemic|non ischemic|congestive> cardiomyopathy, <left ventricular|LV> systolic dysfunction]
      not_after: [mild]
      label: questionable
  measurements:
    low_ejection_fraction: {measure: ejection_fraction, at_most: 35}
  examples:
    - {text: "Acute on chronic diastolic HF.", label: present}
    - {text: "Echo: EF 25%.", label: unmentioned, intuitive: present}
    - {text: "HIDA scan: ejection fraction 12%.", intuitive: absent}
