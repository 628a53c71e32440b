lists:
  other_pressure: [pulmonary, pulm, pulm., pulmonary arterial, pulmonary artery, pulmonary venous, PA, portal, portopulmonary, intracranial, intra cranial, ocular, intraocular, venous, gestational, gest, maternal,
    pregnancy induced, pregnancy related, intra abdominal, intraabdominal, abdominal, pre, permissive, white coat, induced, rebound, thromboembolic, right ventricular, atrial, anti]

hypertension:
  title: Hypertension
  codes: {snomed: 38341003}
  patterns:
    - <hypertension|hypertensive>
    - <high|hi> <blood pressure|blood pressures|BP>
    - <high|hi> <cholesterol|blood sugar|sugar> <and|or|/> <blood pressure|BP>
    - <systemic|essential> <and|or|/> <pulmonary|portal> <hypertension|HTN>
    - <blood pressure|BP> <problem|problems|issues|trouble|disorder>
    - <problem|problems|trouble|issues> with <his|her|> <blood pressure|BP>
    - <blood pressure|BP> ... <a|an> <problem|issue>
    - <blood pressure|BP|pressures> <runs|run|has always been|has been running|has run> high
    - <troubled|bothered> <by|with> <his|her|> blood pressure
  abbreviations: [HTN, HBP, HPTN, HTN'ive, HCVD, HASCVD, SHTN]
  exclusions:
    - <@other_pressure> <hypertension|hypertensive|HTN>
    - <hypertension|HTN|high blood pressure> <of|in|during> <her|> pregnancy
    - hypertensive <gastropathy|response|LES|lower esophageal|colopathy|disorder of pregnancy>
    - high <blood pressure|BP> <(|of|at> <#>/<#>
    - high <blood pressure|BP> <reading|readings|measurement>
    - hypertension <in|of> the <pulmonary|portal|eye|eyes>
    - <hypertension|HTN> <,|(> <ocular|pulmonary|portal|gestational|intracranial> <,|)|.>
    - <hypertension|HTN|high blood pressure> <in|during|with> ... <pregnancy|pregnancies>
  misspellings: [hypertension, hypertensive, pressure]
  wordings:
    elevated_pressure_as_history: {patterns: [<elevated|raised|increased> <blood pressure|BP>], sections: [past_history]}
    elevated_pressure_denied: {patterns: [<elevated|raised> <blood pressure|blood pressures>], only_denied: true}
    pressure_as_history: {patterns: [<history|hx|h/o> of <blood pressure|BP>], only_followed_by: [and, or, for, since]}
    nonhypertensive: {terms: [nonhypertensive], label: absent}
  purposes: [blood pressure, BP, pressure, pressures]
  drugs:
    antihypertensive: {classes: [antihypertensive], unless: [preeclampsia, gestational hypertension]}
    angiotensin_drug:
      classes: [ace_inhibitor, angiotensin_blocker]
      exclusions: [sacubitril </|> valsartan]
      unless: [<@heart_failure>, proteinuria, microalbuminuria, albuminuria, nephropathy, nephrotic, <renal|kidney> protection, renoprotection, Marfan, STEMI, NSTEMI, scleroderma]
    thiazide: {classes: [thiazide], unless: [hypercalciuria, "Meniere's", Meniere, diabetes insipidus, calcium stones, nephrolithiasis]}
    dihydropyridine: {classes: [dihydropyridine], unless: ["Raynaud's", Raynaud, Raynauds, vasospasm, vasospastic, Prinzmetal, preterm labor, tocolysis, achalasia, esophageal spasm, fissure, preeclampsia, pulmonary arterial hypertension]}
    second_line_antihypertensive:
      classes: [second_line_antihypertensive]
      not_followed_by: [prn]
      unless: [<@heart_failure>, ADHD, withdrawal, tics, Tourette, hot flashes, preeclampsia, autism, PTSD, storming]
    beta_blocker:
      classes: [beta_blocker]
      unless: [<@arrhythmia>, <@coronary_event>, <@heart_failure>, <@migraine>, <@cirrhosis>, tremor, hyperthyroidism, thyrotoxicosis, Graves, thyroid storm, performance anxiety, stage fright,
        hemangioma, dissection, aneurysm, tachycardia, preeclampsia, mitral valve prolapse, akathisia, public speaking, performances, stage nerves,
        palpitation, storming]
    rate_slowing_calcium_blocker: {classes: [rate_slowing_calcium_blocker], unless: [<@arrhythmia>, <@migraine>, angina, vasospasm, hypertrophic, esophageal spasm, fissure, "Raynaud's"]}
  findings:
    treated_pressure: {patterns: [is <BP|blood pressure> treated, on <treatment|medication|medications> for <BP|blood pressure>]}
  examples:
    - {text: "Treated for high blood pressure.", label: present}
    - {text: "Moderate pulmonary hypertension.", label: unmentioned}
    - {text: "Lisinopril 20 mg daily.", intuitive: present}
    - {text: "Metoprolol for atrial fibrillation.", intuitive: absent}
