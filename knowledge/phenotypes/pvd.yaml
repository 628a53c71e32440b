lists:
  opened: [stent, stents, stenting, angioplasty, atherectomy, PTA, revascularization, bypass]
  leg_artery: [SFA, superficial femoral, femoral, popliteal, iliac, tibial, common iliac, external iliac, peroneal, leg, lower extremity, LE]

pvd:
  title: Peripheral vascular disease
  codes: {snomed: 400047006}
  patterns:
    - <peripheral|periph|periph.> <vascular|arterial|artery|vasc|vasc.|art|art.|atherosclerotic> <occlusive|> <disease|dz|dis|insufficiency|disorder>
    - <arterial|aortoiliac|aorto iliac|femoropopliteal> occlusive disease
    - <lower extremity|leg> <arterial|artery> disease
    - <peripheral|> <arteriosclerosis|atherosclerosis> obliterans
    - <peripheral|peripheral vascular> <or|and|/> <coronary|carotid|cerebrovascular|coronary artery> disease
    - peripheral atherosclerosis
  abbreviations: [PAOD, ASPVD]
  misspellings: [peripheral, vascular, arterial]
  wordings:
    pvd:
      abbreviations: [PVD]
      not_near: [floaters, floater, flashes, Weiss, retina, retinal, vitreous, OD, OS, OU, eye, macula, fundus]
      not_in_note: [vitreous detachment, Weiss ring]
    pad:
      abbreviations: [PAD]
      doubtful: true
      support: [claudication, ABI, ABIs, bypass, stent, cilostazol, arterial, leg, legs, extremity, pulses, ischemic, vascular, calf, symptomatic]
      lower_case_near: [CAD, HTN, DM, CHF, HLD, COPD, CKD, T2DM, ESRD, claudication, ABI, ABIs, PMH, PMHx, h/o, hx, history of, severe, known, bypass, hypertension, diabetes, cilostazol, s/p, stent,
        vs, possible, probable, suspected, concern, may have, no, denies, arteries, arterial, legs, pulses, Doppler, coexisting, ischemic, vascular, has,
        evidence, rule out, r/o, calf, likely, underlying]
      within: 6
      not_after: [fat, heel, gauze, ABD, Bovie, grounding, heating, eye, one, "1", per, a, peri, maxi, finger, thumb, foam, felt, cautery, lap, sanitary, chux, metatarsal, the, sterile,
        defib, defibrillator, pacer, pacing, AED, incontinence, electrode]
      not_followed_by: ["<#> <,|mmHg|/|CVP|-|s>", per, count, counts, test, weight, placed, applied, placement, soaked, saturated, changed, change, site]
      not_near: [PAS, CVP, wedge, PCWP, Swan, PA pressure, PA catheter, pain agitation]
  purposes: [claudication, legs, leg pain, circulation, walking, PVD, PAD]
  drugs:
    claudication_drug: {classes: [claudication_drug], unless: [alcoholic hepatitis, venous ulcer, stroke, "Peyronie's"]}
  procedures:
    leg_revascularisation:
      patterns:
        - <fem|femoral|femoro|aorto|axillo|ilio|axillary> <to|> <pop|popliteal|fem|femoral|tib|tibial|distal|bifemoral|bifem|peroneal|pedal> <bypass|graft|BPG|bypass graft>
        - <femoropopliteal|aortobifemoral|aortobifem|aortofem|axillofem|axillobifem|fempop|aortofemoral|axillofemoral|axillobifemoral|femorofemoral|femorotibial|infrainguinal> <bypass|graft|BPG>
        - fem pop
        - <@leg_artery> <artery|> <stent|stents|stenting|angioplasty|atherectomy|endarterectomy|revascularization|bypass|PTA>
        - <@opened> <of|to|in> ... <SFA|superficial femoral|popliteal|iliac|anterior tibial|posterior tibial>
        - <@opened> <of|to|in> <the|his|her|both|> <left|right|L|R|> <leg|legs>
        - <atherectomy|angioplasty|stenting|balloon> ... <SFA|popliteal|superficial femoral>
      not_near: [vein stent, venous, May-Thurner, trauma, gunshot, aneurysm, DVT]
      within: 5
  findings:
    claudication:
      terms: [claudication, critical limb ischemia, chronic limb threatening ischemia, CLTI, ischemic rest pain, claudicates, claudicant, claudicating]
      not_after: [neurogenic, jaw, spinal, pseudo, venous, tongue, arm]
      unless: [spinal stenosis, lumbar stenosis, neurogenic claudication]
  examples:
    - {text: "PAD with rest pain.", label: present}
    - {text: "The fat pad was excised.", label: unmentioned}
    - {text: "Right femoral-popliteal bypass in 2009.", intuitive: present}
