# Section headings. A heading is recognised by its colon, by standing alone on a line, or by a dash after it.
lists:
  hx: [history, hx]
  # Labels that belong inside a family history or a list of allergies, beside relatives and the phenotypes' own terms.
  section_entry: [cancer, stroke, disease, problem, relation, relationship, onset, comment, comments, reaction, reactions, severity, heart, MI,
    maternal, paternal, positive, negative, other, age, status, allergen, drug, drugs, food, condition, diagnosis]

sections:
  chief_complaint:
    provisional: true
    headings: [chief <complaint|complaints|concern>, CC, presenting <complaint|problem>, complaint, triage]
  indication:
    provisional: true
    headings:
      - reason for <visit|exam|examination|consult|consultation|referral|admission|study|procedure|transfer|test|this examination>
      - <clinical|> <indication|indications>
      - <indication|indications> for <the|> <procedure|surgery|operation|study|exam>
      - <admitting|admission|admit|initial|preoperative|preop|pre-op|pre-operative|preprocedure|referring|referral|working|provisional> <diagnosis|diagnoses|dx>
      - clinical <history|information|question>
  present_illness:
    headings: [<brief|interval|interim> <@hx>, history, subjective, S, interval, present illness, interval events, overnight events, situation, background]
    bare_headings: [HPI, <@hx> of <the|> <present|presenting> <illness|complaint>]
  past_history:
    conditions: true
    dated: true
    means: historical
    headings:
      - <other|significant|pertinent|relevant|> <past|prior|previous|> <medical|med|cardiac|psychiatric|psych|health|ocular> <@hx>
      - past <@hx>
      - <past|prior|previous> <illnesses|medical problems|diagnoses>
      - <medical|other> <problems|illnesses|conditions>
      - <comorbidities|co-morbidities|comorbid conditions|illnesses|MHx|POH>
    bare_headings: [<other|> <PMH|PMHx|PMedHx>, past medical <@hx>, <PMH|PMHx>/<PSH|PSHx>, past medical <and|/|&> surgical <@hx>]
  surgical_history:
    conditions: true
    dated: true
    means: historical
    headings: [<past|prior|previous|> <surgical|surg|procedure|operative> <@hx>, <past|prior|previous|> <surgeries|operations>, SurgHx, ops]
    bare_headings: [PSH, PSHx, past surgical <@hx>]
  problem_list:
    conditions: true
    headings: [<patient|> <active|chronic|current|ongoing|computerized|hospital|active hospital|resolved|resolved hospital|non-hospital|> <problem list|problems>, active <diagnoses|issues>, chronic <issues|conditions>]
  family_history:
    means: other_person
    brief: true
    headings:
      - <pertinent|significant|relevant|> <family|fam|fam.> <medical|psychiatric|psych|cardiac|health|ocular|> <@hx>
      - <family|fam> <@hx> of
      - <family|fam|F/H|family status|family illnesses|familial diseases|heredity>
    bare_headings: [FH, FHx, FamHx, FMH, FMHx]
  birth_history:
    means: other_person
    brief: true
    headings: [<birth|prenatal|perinatal|maternal|mother's|gestational|pregnancy and birth> <@hx>]
  social_history:
    headings:
      - <social|soc|personal|psychosocial|substance use|substance abuse|substance> <@hx>
      - <social|soc|habits|health habits|lifestyle|substance use|substances|social habits|S/H>
      - <family|fam> <and|/|&> <social|soc|personal> <@hx>
      - <social|personal> <and|/|&> family <@hx>
      - personal <and|/> social <@hx>
      - <FH|FHx>/<SH|SHx>
      - <SH|SHx>/<FH|FHx>
      - <PFSH|past/family/social history>
      - "past <medical|> <,|/> family <,|/|> <and|> social <@hx>"
    bare_headings: [SH, SHx, SocHx]
  medications:
    brief: true
    headings:
      - <current|home|outpatient|outpt|active|active outpatient|admission|preadmission|pre-admission|prior to admission|PTA|regular|usual|chronic|> <medications|medication|meds|medicines|medication list|med list|prescriptions|rx>
      - <medications|meds> <on|at|prior to|before> <admission|adm|home|transfer>
      - <discharge|d/c|dc> <medications|meds>
      - <medications|meds> <on|at|upon> discharge
      - <DH|repeats|repeat prescriptions>
    bare_headings: [meds, DHx, drug history]
  hospital_medications:
    brief: true
    headings:
      - <inpatient|hospital|scheduled|ICU|ED|PRN|intraoperative|intraop|pre-op|preop|facility-administered|current inpatient|other ICU> <medications|meds>
      - <medications|meds> <given|administered>
      - <infusions|drips|gtts|continuous infusions|premedication|premedications|anesthesia|sedation>
      - <premeds|pre-meds|premed|pre-medications>
  prophylaxis:
    brief: true
    headings: [<GI|stress ulcer|ulcer|ICU|> <prophylaxis|ppx|prophy|proph>, stress ulcer, SUP]
  allergies:
    brief: true
    headings:
      - <drug|medication|med|known|> <allergies|allergy|intolerances|intolerance|sensitivities>
      - allergies <and|/|&> <ADR|ADRs|adverse reactions|intolerances|reactions|adverse drug reactions|sensitivities>
      - <allergies|allergic> to <medications|>
      - allergy <band|bracelet|alert|alerts|list|status> <applied|on|>
      - <ALL|ADR|ADRs|adverse <drug|> reactions>
  review_of_systems:
    headings: [systems review, review of symptoms]
    bare_headings: [ROS, review of systems]
  examination:
    headings: [<physical|admission|discharge|admission physical|discharge physical|general|gen|mental status|> <exam|examination>, PE, O, objective, physical, vitals, vital signs, VS, MSE]
    bare_headings: [physical <exam|examination>, O/E]
  organ_system:
    within: [review_of_systems, examination, hospital_course, assessment, past_history, results, problem_list, present_illness, family_history, negatives]
    headings: [general, gen, constitutional, HEENT, eyes, ENT, neck, chest, lungs, respiratory, resp, pulmonary, pulm, cardiovascular, CV, CVS,
      abdomen, abd, gastrointestinal, GI, genitourinary, GU, renal, musculoskeletal, MSK, extremities, ext, skin, neurologic, neurological, neuro,
      psychiatric, psych, endocrine, endo, hematologic, heme, ID, FEN, cardiac, metabolic, oncologic, oncology, rheumatologic, vascular, circulatory, digestive]
  results:
    headings:
      - <pertinent|admission|recent|> <laboratory|lab|labs> <data|results|studies|values|findings|>
      - <pertinent|test|diagnostic|> <results|studies|data>
      - <imaging|radiology|findings|investigations|diagnostics|EKG|ECG|echo|CXR|pathology|technique|comparison>
    bare_headings: [labs]
  hospital_course:
    headings: [<brief|summary of|> <hospital|ED|ICU|clinical|postop|postoperative|> course, ICU, <brief|> hospital course by <problem|system|systems>]
  procedure:
    headings:
      - <procedure|procedures|operation|operations> <performed|in detail|details|note|>
      - <description|details|name|title> of <the|> <procedure|operation>
      - major surgical or invasive procedure
      - operative <procedure|findings|technique>
  assessment:
    conditions: true
    headings:
      - <assessment|impression|impressions> <and|/|&> <plan|plans|recommendations>
      - <final|clinical|overall|> <assessment|impression|impressions|conclusion|conclusions|summary>
      - <A/P|A&P|A|imp|MDM|medical decision making|discussion|addendum>
  diagnoses:
    conditions: true
    headings:
      - <discharge|final|principal|primary|secondary|associated|other|additional|postoperative|postop|post-op|postprocedure|visit|encounter|> <diagnoses|dx>
      - <discharge|final|principal|primary|secondary|associated|other|additional|postoperative|postop|post-op|postprocedure|visit|encounter> diagnosis
      - axis <I|II|III|IV|V>
  plan:
    headings: [<treatment|> <plan|plans>, P, recommendations, recommendation, recs, disposition, dispo, follow-up, followup, transitional issues, orders,
      <discharge|patient|followup|follow-up|> instructions, discharge condition, condition <on|at> discharge, code status, diet, activity]
  differential:
    means: uncertain
    brief: true
    headings: [differential <diagnosis|diagnoses|dx|considerations|>, DDx, diff dx, rule-outs, <possible|suspected|unconfirmed> <diagnoses|conditions|causes|etiologies>]
  negatives:
    means: negated
    brief: true
    headings:
      - <past medical history|past surgical history|medical history|PMH|> pertinent negatives
      - <negative|denied> <history|conditions|for>
      - <conditions|diagnoses> <denied|ruled out|excluded>
      - <patient|pt|> denies
      - <negatives|ruled out|denied>
  general_advice:
    means: hypothetical
    brief: true
    headings:
      - <possible|common|potential|serious|> <side effects|adverse effects>
      - <warnings|warning signs|contraindications|return precautions|patient education|handouts|educational materials|handouts given|education materials|education materials given|patient education materials given|patient education given>
      - <exclusion|inclusion|eligibility> criteria
      - <stroke|medication|heart failure|diabetes> education
      - know your risk factors
      - <risks|risks discussed|screenings|screenings due|screening due|health maintenance due>
  # A whole leaflet, which runs on through its own headings and paragraphs.
  leaflet:
    means: hypothetical
    bare_headings:
      - what <is|are> the <causes|signs or symptoms|symptoms|risks|risk factors|signs and symptoms>
      - what increases the risk
      - how is this <diagnosed|treated|prevented>
      - <your|> care instructions
      - learning about
      - how can you care for yourself
      - when should you call for help
      - <general|important> <health|> information for all <patients|veterans>
    anywhere: [patient information leaflet, <provided|given> to all patients, for all patients at discharge]
