lists:
  other_arthritis: [rheumatoid, <seropositive|erosive|hx of|h/o|has|for> RA, psoriatic arthritis, septic arthritis, avascular necrosis, AVN, osteonecrosis, osteosarcoma, sarcoma, hemophilia, juvenile arthritis, ankylosing spondylitis,
    hip dysplasia]
  broken_hip: [<hip|femoral neck|neck of femur|femur|intertrochanteric|subcapital|acetabular> <fracture|fx>, <fractured|broke|broken> <her|his|the|> <left|right|> hip]

oa:
  title: Osteoarthritis
  codes: {snomed: 396275006}
  patterns:
    - <osteoarthritis|osteoarth|osteoarthritic|osteoarthrosis|osteo arthritis|gonarthrosis|coxarthrosis|arthrosis>
    - degenerative <joint disease|joint dz|arthritis|arthropathy|arthrosis>
    - degenerative <disc|disk> <and|/> joint disease
    - osteoarthritic <change|changes>
    - wear and tear arthritis
    - ( degenerative ) <arthritis|joint disease>
  abbreviations: [DJD]
  misspellings: [osteoarthritis, osteoarthrosis, osteoarthritic, degenerative]
  wordings:
    oa:
      abbreviations: [OA]
      doubtful: true
      support: [knee, knees, hip, hips, hand, hands, shoulder, spine, joint, joints, thumb, thumbs, fingers, shoulders, ankles, feet, wrists, CMC, ankle, foot, wrist, pain, tricompartmental, compartment, lumbar, cervical, facet, glenohumeral, patellofemoral, generalized, primary, erosive, traumatic, left, right]
      not_near: [vertex, delivered, delivery, fetal, fetus, cephalic, presentation, occiput, station, cervix, infant, labor, Overeaters, meetings, atresia, ophthalmic artery, oral appliance,
        sats, sat, SpO2, saturations, STA, PICA, anastomosis, aneurysm, ICA, occipital artery, GCS, TOF, TEF, tracheoesophageal, neonatal]
      not_followed_by: [position]
      not_in_note: [occiput anterior, Overeaters Anonymous, esophageal atresia, oesophageal atresia]
  purposes: [arthritis, OA, wear]
  procedures:
    knee_replacement:
      patterns: [<knee|knees> <was|were|have been|has been> replaced, <knee|knees> <replacement|replacements|replaced|arthroplasty|arthroplasties|prosthesis>, total <left|right|> <knee|knees>, <TKA|TKR|TKAs|TKRs|UKA|BTKA|RTKA|LTKA>,
        <knee|knees> <and|or> hip <replacement|replacements>, <prosthetic|artificial> <left|right|> knee, replacement of <both|the|his|her|> <left|right|> <knee|knees>]
      not_near: [crash, accident, MVA, MVC, trauma, traumatic, shattered, tumor, gunshot]
      within: 8
      unless: [<@other_arthritis>, <tibial plateau|distal femur> <fracture|fx>]
    hip_replacement:
      patterns: [<hip|hips|shoulder> <was|were|have been|has been> replaced, <hip|hips|shoulder> <replacement|replacements|replaced|arthroplasty|arthroplasties>, joint <replacement|replacements>, artificial <hip|hips|joint|joints>, total <left|right|> hip, <THA|THR|THAs>]
      label: questionable
      not_near: [target heart rate, bpm, DEXA, DXA, T-score, density]
      unless: [<@other_arthritis>, <@broken_hip>]
    replacement_for_arthritis:
      patterns: [<hip|hips|shoulder|joint> <replacement|replacements|replaced|arthroplasty>, <THA|THR>]
      near: [arthritis, arthritic, bone on bone]
      unless: [<@other_arthritis>]
  findings:
    worn_joint: {patterns: [bone on bone, "<Heberden's|Heberden|Bouchard's> nodes"]}
    arthritis_of_large_joint:
      patterns: [<knee|hip> arthritis, arthritis <of|in> <the|his|her|that|both|> <left|right|> <knee|knees|hip|hips>, arthritic <left|right|> <knee|knees|hip|hips>]
      label: questionable
      not_after: [rheumatoid, psoriatic, septic, gouty, inflammatory, reactive]
      unless: [<@other_arthritis>, gout]
  examples:
    - {text: "DJD of both knees.", label: present}
    - {text: "Rheumatoid arthritis.", label: unmentioned}
    - {text: "Left total knee replacement in 2012.", intuitive: present}
