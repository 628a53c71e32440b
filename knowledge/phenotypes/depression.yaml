lists:
  # What else can be depressed.
  sunken: [ST, ST segment, ST-T, PR, segment, T wave, J point, respiratory, resp, CNS, myocardial, cardiac, marrow, bone marrow, scleral, fracture, plateau, articular, skull, horizontal,
    downsloping, upsloping, mm, mm of, cm, central, joint, lateral, inferior, anterior, inferolateral, anterolateral, reciprocal, shoulder, scapular, tongue, neonatal, perinatal, spreading,
    great, manic, endplate, cortical, skin, immune, sensorium, contour, bony, focal, shallow, small, diaphragm, nasal, tip, volume]

depression:
  title: Depression
  codes: {snomed: 35489007}
  patterns:
    - <major|> depressive <disorder|disorders|episode|episodes|illness|symptoms|symptom|sx|symptomatology|mood|affect|features|d/o|syndrome>
    - <major|clinical|postpartum|unipolar|situational|reactive|recurrent> depression
    - <depressed|depressive> mood
    - <dysthymia|dysthymic disorder|melancholia>
  abbreviations: [MDD]
  exclusions: ["<feeling|feel|felt> down <,|> depressed <,|> or hopeless", "<irritable|down> <,|> or hopeless", manic depressive <illness|disorder|>, bipolar depression, "bipolar <disorder|I|II|1|2> <,|> <current episode|most recent episode|> depressed"]
  misspellings: [depression, depressive, depressed]
  wordings:
    depression:
      terms: [depression]
      doubtful: true
      support: [mood, anxious, suicidal, PHQ, psychiatrist, psychiatric, psychiatry, psych, <@antidepressant>, therapist, counseling, grief, sad, crying, stress, irritability, seasonal, vascular, geriatric, adolescent, resistant, refractory, psychotic, stroke, partum, natal]
      not_after: [<@sunken>, subtemporal, junctional, temporal, frontal, elevation <and|/>, J, during the]
      not_followed_by: [fracture, fractures, of <the|> <lateral|medial|tibial|articular|skull|ST|left|right|endplate|superior|fragment|consciousness|respiration|respiratory|myocardial|LV>, of the, of ... <facet|surface|plateau|segment|segments>, of <#>,
        in <leads|lead|V|II|III|aVF|aVL|the inferior|the lateral|the anterior|the skin|the skull>, V, era, measuring,
        <suggestive|diagnostic|indicative> of ischemia, <at|with> <peak|exercise|stress|birth>]
      not_near: [ST, EKG, ECG, leads, tibial plateau, mm, articular, fragment, calvarium, ophthalmoscopy, skull, parietal, occipital, frontal <region|area|sinus>, palpable,
        bone, respiratory, sternum, retina, retinal, tear, SRF, "360", periphery, step-off, step-offs, crepitus, atraumatic, globe, gaze, adduction,
        abduction]
      within: 5
    depressed:
      terms: [depressed]
      not_after: [<@sunken>, globally]
      # Before another noun, it says that the thing is low or sunken.
      only_followed_by: [and, or, nor, but, about, since, for, at, in, on, over, after, when, because, due, with, as, than, by, from, before, until, during, to, if, so, though, although,
        that, most, all, much, more, today, now, again, anymore, these, this, last, ever, enough, she, he, denies, no, not, <appearing|looking>, <feeling|feelings|state|affect|periods|episodes>,
        <man|woman|male|female|lady|gentleman|patient|pt|veteran|widow|widower|teen|teenager|adolescent|elderly|young>, anxious, tearful, withdrawn, irritable, sad, suicidal, w/, x, re, per,
        <sometimes|often|always|frequently|easily|somewhat|lately|too|also|then|just|only|even|ever since|yesterday|overall|nowadays>,
        <secondary|following|despite|without|while|whenever|which|who|over|around|regarding|related|given|like|upon|throughout>,
        <a|an|the|her|his|many|several|some|every|once|twice|it|has|is|was>]
      not_followed_by: [at birth, at <#>]
      not_near: [EF, LVEF, ejection fraction, function, systolic, LV, RV, ventricle, ventricular, reflexes, reflex, DTRs, fracture, ST, segments, fontanelle, fontanel, tongue, scar, lesion,
        fragment, plunger, button, contractility, sensorium, consciousness, respirations, TSH, count, diaphragm, plateau, bone, eye, sclera, nipple, pedal, drive,
        mental status, alertness, mentation, gag, immunity, marrow, skull, fx, parietal, voltage, EEG, Apgar, Apgars, newborn]
      within: 8
  purposes: [mood, low mood, sadness, depression, depressed]
  drugs:
    antidepressant: {classes: [antidepressant], unless: [<@anxiety>, fibromyalgia, neuropathic pain, chronic pain]}
    duloxetine: {classes: [duloxetine], unless: [<@anxiety>, <@chronic_pain>, osteoarthritis, stress incontinence]}
    bupropion: {classes: [bupropion], unless: [<@anxiety>, ADHD, Zyban, Contrave, cessation, <stop|quit> smoking, quit date, to quit]}
    mirtazapine: {classes: [mirtazapine], unless: [<@anxiety>, insomnia, appetite, anorexia, cachexia]}
    tricyclic:
      classes: [tricyclic]
      label: questionable
      unless: [<@anxiety>, <@chronic_pain>, <@migraine>, pain, headache, headaches, insomnia, IBS, irritable bowel, enuresis, cystitis]
  examples:
    - {text: "She has felt depressed since the spring.", label: present}
    - {text: "ST depression in the lateral leads.", label: unmentioned}
    - {text: "Takes sertraline 100 mg.", intuitive: present}
    - {text: "Panic disorder, on sertraline.", intuitive: absent}
