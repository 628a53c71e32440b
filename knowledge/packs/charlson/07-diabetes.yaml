lists:
  diabetes_named: [diabetes, diabetes mellitus, DM, T<1|2>DM, DM<1|2|II>, mellitus, diabetic, IDDM, NIDDM, T<1|2>D]
  diabetes_type: [type <1|2|I|II>, "<,|(> type <1|2|I|II> <,|)|>", <II|2>]
  diabetes_harm: [retinopathy, neuropathy, polyneuropathy, nephropathy, angiopathy, microangiopathy, gastroparesis, macular <edema|oedema>, maculopathy, glomerulosclerosis, amyotrophy, neuropathic]
  harm_kind: [peripheral, autonomic, sensory, sensorimotor, proliferative, nonproliferative, non proliferative, background, painful, distal, severe, mild, significant, moderate, bilateral]
  caused_by: [due to, secondary to, 2/2, d/t, from, related to, caused by, consistent with, attributed to, associated with, because of, as a result of]

diabetes:
  includes: [diabetes_complicated]

diabetes_complicated:
  title: Diabetes with complications
  codes: {snomed: 74627003}
  intuitive: false
  several: true
  patterns:
    - diabetic <@harm_kind|> <@harm_kind|> <@diabetes_harm>
    - diabetic <chronic|> <kidney|renal|eye|nerve|peripheral vascular|vascular> <disease|damage|failure|pain>
    - diabetic <CKD|ESRD|Charcot>
    - <DM|diabetes related|diabetes associated> <@harm_kind|> <@diabetes_harm>
    - Kimmelstiel Wilson
  abbreviations: [NPDR, DKD, DSPN]
  exclusions: [non diabetic <@diabetes_harm|kidney disease|renal disease>]
  wordings:
    # The complication is the mention, so that "diabetes without retinopathy" denies it.
    with_diabetes:
      patterns: [<@harm_kind|> <@diabetes_harm>, <renal|neurological|neurologic|ophthalmic|microvascular|circulatory> <complication|complications|manifestation|manifestations>,
        <stage <#>|> <chronic kidney disease|CKD>, peripheral <vascular|arterial> disease, PVD, end organ damage, triopathy, complication, complications]
      only_after: ["<@diabetes_named> <@diabetes_type|> <,|(|> <with|w/|c/b|complicated by|complicated with|without|w/o|with associated|with resultant|causing|with complications of|with hyperglycemia and>"]
    caused_by_diabetes:
      patterns: [<@diabetes_harm>, CKD, ESRD, <kidney|renal> <disease|failure|insufficiency>]
      near: [<@caused_by> <his|her|> <longstanding|long standing|uncontrolled|poorly controlled|> <type 1|type 2|type II|> <@diabetes_named>]
      within: 9
    later_in_the_list:
      patterns: [<@diabetes_harm>]
      near: ["<@diabetes_named> <@diabetes_type|> <,|(|> <c/b|complicated by>", complications of <his|her|> diabetes, diabetic complications]
      within: 12
    abbreviated: {abbreviations: [PDR, DPN, DME, CSME], near: [<@diabetes_named>, diabetic, laser, PRP, retina, OU, gabapentin], within: 8, not_near: [equipment, supplies, supplier, order, walker]}
  examples:
    - {text: "Type 2 diabetes with peripheral neuropathy.", label: present}
    - {text: "Diabetes, neuropathy, gout.", label: unmentioned}
