lists:
  # For the legend of a laboratory report.
  at_least: [">", "> =", "> or =", ≥, "=>"]

diabetes:
  title: Diabetes mellitus
  codes: {snomed: 73211009}
  patterns:
    - <diabetes|diabetic> <mellitus|>
    - <non|> insulin <dependent|requiring> <diabetes|diabetic|DM>
    - sugar diabetes
  abbreviations: [IDDM, NIDDM, AODM, T<1|2>DM, T<1|2>D, DM<1|2|I|II>, DM type, type <1|2|I|II> DM, DKA, LADA, MODY, DMT<1|2>, DMtype <1|2>, DMtypeII, IDDM2, TIIDM]
  exclusions:
    - <gestational|gest|pre|pregnancy induced|pregnancy related|nephrogenic|central|bronze> <diabetes|diabetic|DM> <mellitus|>
    - diabetes <insipidus|of pregnancy|in pregnancy|during pregnancy|educator|education class>
    - diabetic <diet|diets|meal|meals|tray|menu|educator|range|socks|formula|tussin|cardiac diet|/cardiac diet>
    - <infant|child|baby> of <a|> diabetic
    - "diet: <regular|cardiac|> <,|/|> diabetic"
    - anti diabetic
    - <non diabetic|nondiabetic> <hyperglycemia|hyperglycaemia|range|ketoacidosis>
    - diet diabetic
    - diabetes is diagnosed at
    - diabetes <:|> <@at_least> <6.4|6.5|125|126|199|200>
    - <6.5|126> <%|mg/dL|> or <greater|higher|more|above> ... diabetes
    - diabetics
    - <diabetes|DM> <,|(> gestational <,|)|.>
    - <diabetes|DM> <in|during|with> ... <pregnancy|pregnancies>
    - diabetes <while|when> pregnant
  misspellings: [diabetes, diabetic, mellitus]
  wordings:
    dm:
      abbreviations: [DM]
      doubtful: true
      support: [insulin, metformin, A1c, glucose, sugar, sugars, type, controlled, uncontrolled, II, neuropathy, retinopathy]
      not_after: [Robitussin, Mucinex, Tussin, guaifenesin, promethazine, Dr, Dr., by, /s/, signed, initials,
        "MD,", "MBBS,", "M.D.,"]
      not_followed_by: [syrup, cough, elixir]
      not_in_note: [dermatomyositis, myotonic dystrophy, "Descemet's", Descemet, heliotrope, Gottron, Gottron's, myotonia]
    nondiabetic: {terms: [nondiabetic], label: absent}
  purposes: [sugar, sugars, glucose, blood sugar, glycemic, A1c, hyperglycemia, DM]
  drugs:
    insulin: {classes: [insulin], not_near: [dextrose, D50], within: 6, unless: [gestational diabetes, GDM, GDMA2, stress hyperglycemia, steroid induced hyperglycemia, TPN]}
    insulin_at_home:
      terms: [insulin, NPH, lispro, aspart]
      sections: [medications]
      not_near: [sliding scale, SSI, correction, correctional]
      within: 3
      unless: [gestational diabetes, GDM, hyperkalemia, stress hyperglycemia, steroid induced]
    on_insulin:
      patterns: [<takes|injects|uses|on|taking|injecting|his|her|my> insulin, NPH <#>]
      not_followed_by: [sliding, resistance, level, levels]
      unless: [gestational diabetes, GDM, hyperkalemia, stress hyperglycemia, TPN, steroid induced]
    metformin:
      classes: [metformin]
      unless: [PCOS, polycystic, prediabetes, pre-diabetes, prediabetic, pre-diabetic, insulin resistance, impaired <fasting glucose|glucose tolerance>, gestational diabetes, GDM, metabolic syndrome]
    diabetes_drug: {classes: [diabetes_drug], unless: [gestational diabetes, GDM]}
    incretin: {classes: [incretin], unless: [weight loss, weight management, obesity, obese, overweight, prediabetes, <@weight_loss_brand>, MASH, NASH, steatohepatitis, sleep apnea, OSA, PCOS]}
    sglt2_inhibitor: {classes: [sglt2_inhibitor], unless: [<@heart_failure>, <@low_ejection_fraction>, GDMT, CKD, chronic kidney disease, proteinuria, albuminuria, nephropathy]}
  procedures:
    insulin_pump: {terms: [insulin pump, Omnipod, "t:slim", MiniMed]}
  measurements:
    hba1c: {at_least: 6.5}
  examples:
    - {text: "Diabetic retinopathy in both eyes.", label: present}
    - {text: "Gestational diabetes in 2004.", label: unmentioned}
    - {text: "HbA1c 7.9%.", intuitive: present}
    - {text: "On metformin for polycystic ovaries.", intuitive: absent}
