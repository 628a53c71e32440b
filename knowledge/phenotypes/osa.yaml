osa:
  title: Obstructive sleep apnea
  codes: {snomed: 78275009}
  patterns:
    - <obstructive|> sleep <apnea|apnoea|apneas>
    - obstructive <apnea|apnoea>
    - <obstructive and central|central and obstructive|mixed> sleep apnea
    - sleep <apnia|apena|apneoa|apnoe|apnae|apne|aponea|apneia>
  abbreviations: [OSA, OSAS, OSAHS, SAHS]
  exclusions: [central sleep <apnea|apnoea>, OSA <50|18>]
  misspellings: [obstructive]
  purposes: [sleep, apnea, snoring, night, nights]
  procedures:
    cpap_at_night:
      terms: [CPAP, C-PAP, BiPAP, APAP machine, auto-PAP, autoPAP]
      near: [night, nights, nightly, nighttime, nocturnal, qhs, hs, bedtime, home, own, sleep, sleeps, sleeping, asleep, machine, compliant, compliance, adherent, adherence, noncompliant, wears, uses, DME]
      within: 9
      unless: [central sleep apnea, ALS, amyotrophic, muscular dystrophy, prematurity, RDS]
    cpap_machine: {patterns: [AirSense, DreamStation, auto CPAP, <CPAP|PAP> <supplies|compliance>], unless: [central sleep apnea]}
    cpap_in_history: {terms: [CPAP], not_followed_by: [trial, trials, /PS, /PSV], sections: [past_history, medications, problem_list], unless: [central sleep apnea, prematurity, RDS]}
    airway_surgery: {terms: [uvulopalatopharyngoplasty, UPPP, hypoglossal nerve stimulator, Inspire device, Inspire implant]}
  findings:
    witnessed_apnea:
      patterns: [witnessed <apnea|apneas|apnoea|apnoeas>, <stops|stop|quits> breathing <during|in|while|at> <his|her|> <sleep|sleeping|asleep|night>]
      label: questionable
      unless: [infant, newborn, premature, seizure]
  measurements:
    apnea_index: {at_least: 15, unless: [central <sleep|> <apnea|apneas>]}
  examples:
    - {text: "Sleep apnea, untreated.", label: present}
    - {text: "Central sleep apnea.", label: unmentioned}
    - {text: "Uses CPAP every night.", intuitive: present}
