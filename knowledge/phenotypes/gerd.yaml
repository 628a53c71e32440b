gerd:
  title: Gastroesophageal reflux disease
  codes: {snomed: 235595009}
  patterns:
    - <gastroesophageal|gastro esophageal|gastrooesophageal|gastro oesophageal|esophageal|oesophageal|acid|GE|gastric|laryngopharyngeal|GI> reflux <disease|disorder|>
    - reflux <disease|esophagitis|oesophagitis>
  abbreviations: [GERD, GERDs, GORD, GER]
  misspellings: [gastroesophageal, esophageal, reflux]
  wordings:
    reflux:
      terms: [reflux]
      doubtful: true
      support: [<@proton_pump_inhibitor>, <@h2_blocker>, stomach, esophagus, esophageal, swallow, dysphagia, regurgitation, meals, burning, nausea, vomiting, cough, hiatal, nocturnal, nighttime, infant, infantile]
      not_after: [hepatojugular, hepato jugular, abdominojugular, HJ, jugular, vesicoureteral, vesico ureteral, vesicoureteric, ureteral, urinary, venous, vein, valvular, saphenous, GSV,
        deep, superficial, bile, biliary, red, light, blood, contrast, nasal, tubal, urine]
      not_followed_by: [nephropathy, of <contrast|urine|blood|dye>, into the <ureter|IVC|hepatic|terminal|kidney>, time]
      not_near: [vein, veins, venous, saphenous, GSV, SSV, duplex, varicose, ureter, ureters, ureteral, VCUG, urodynamics, detrusor, cystogram, voiding, bladder, kidney, hydronephrosis, UTI, UTIs, urinary, JVD, JVP,
        jugular, popliteal, femoral, lacrimal, punctum, ileocecal, terminal ileum, pyelonephritis, reimplantation, seconds, legs, valves, leg, MCUG,
        grade III, grade IV, saphenofemoral, SFJ, scarring, upper pole]
      not_in_note: [<vesicoureteral|vesico ureteral|vesicoureteric> reflux, VUR]
      within: 8
  purposes: [heartburn, reflux, acid, indigestion, stomach acid]
  drugs:
    proton_pump_inhibitor:
      classes: [proton_pump_inhibitor]
      unless: [<peptic|gastric|duodenal|stomach|bleeding|marginal|antral|stress> <ulcer|ulcers|ulceration>, PUD, DU, gastritis, duodenitis, gastropathy, <GI|gastrointestinal> <bleed|bleeding|hemorrhage>,
        GIB, UGIB, melena, hematemesis, pylori, varices, variceal, Zollinger, Mallory, food impaction, eosinophilic esophagitis, <GI|ulcer|gastric|stomach|gut> <prophylaxis|ppx|protection|cover>, gastroprotection]
      not_near: [prophylaxis, ppx, prophy, SUP, in house, intubated, while on]
      within: 6
    h2_blocker:
      classes: [h2_blocker]
      label: questionable
      unless: [<peptic|gastric|duodenal|stomach|stress> <ulcer|ulcers>, PUD, gastritis, hives, urticaria, anaphylaxis, allergic reaction, angioedema, <GI|ulcer> <prophylaxis|ppx>, premedication]
      not_near: [prophylaxis, ppx, prophy, SUP, intubated, Benadryl, diphenhydramine]
      within: 6
  procedures:
    fundoplication: {terms: [fundoplication, Nissen, LINX], unless: [achalasia, Heller]}
  findings:
    barrett: {patterns: ["<Barrett's|Barrett|Barretts> <esophagus|oesophagus>", erosive esophagitis]}
  examples:
    - {text: "Her reflux is worse at night.", label: present}
    - {text: "Duplex shows reflux in the great saphenous vein.", label: unmentioned}
    - {text: "Home medications: omeprazole 20 mg.", intuitive: present}
