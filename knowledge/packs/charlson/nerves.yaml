dementia:
  title: Dementia
  intuitive: false
  several: true
  patterns:
    - <dementia|dementias|demented|dementing illness>
    - <Alzheimer|Alzheimers|Alzheimer's|Alzeimer's|Altzheimer's|Alzhiemer's|Alzhiemers> <disease|dementia|>
    - major <vascular|frontotemporal|> <neurocognitive|neuro cognitive> disorder
    - <Lewy body disease|frontotemporal <lobar|> degeneration|Pick's disease>
  abbreviations: [SDAT, bvFTD, major NCD]
  exclusions: [<pseudo|pre> dementia, Niemann Pick's disease, Alzheimer type II, dementia <rating|praecox|care unit|facility>]
  misspellings: [dementia, Alzheimer, Alzheimers]
  wordings:
    abbreviated:
      abbreviations: [DLB, LBD, FTD, AD]
      near: [memory, cognitive, cognition, donepezil, Aricept, memantine, Namenda, rivastigmine, galantamine, MMSE, MoCA, hallucinations]
      within: 10
      lower_case_near: [donepezil, memantine]
      not_followed_by: [lib]
  examples:
    - {text: "Moderate Alzheimer's disease.", label: present}
    - {text: "Mild cognitive impairment.", label: unmentioned}

paralysis:
  title: Hemiplegia or paraplegia
  intuitive: false
  several: true
  patterns:
    - <hemiplegia|hemiplegic|hemiparesis|hemipareses|hemiparetic|hemiparalysis|paraplegia|paraplegic|paraparesis|paraparetic|diplegia|diplegic>
    - <quadriplegia|quadriplegic|quadraplegia|quadraplegic|quadriparesis|quadriparetic|quadraparesis|tetraplegia|tetraplegic|tetraparesis|tetraparetic>
    - <hemi|para|quadri|tetra> <plegia|paresis>
    - <hemiparesia|paraparesia|tetraparesia|hemiplegias>
    - <left|right|one> <sided|side> <paralysis|paresis|plegia>
    - <paralyzed|paralysed|paralysis> from the <waist|neck|chest> down
    - <paralyzed|paralysed|paralysis> <on|of|down> <the|his|her> <left|right> side
    - paralysis of <both|the|his|her|all four|all 4> <legs|lower limbs|lower extremities|limbs|extremities>
    - locked in syndrome
  exclusions: [hemiplegic <migraine|migraines>, facial <diplegia|hemiparesis|hemiplegia>, <laryngeal|diaphragmatic> <hemiplegia|hemiparesis>,
    <paralyzed|paralysed|paralysis> <on|of|down> <the|his|her> <left|right> side of <the|his|her> face]
  misspellings: [hemiplegia, hemiparesis, paraplegia, quadriplegia, quadriparesis]
  examples:
    - {text: "Residual right hemiparesis.", label: present}
    - {text: "Left facial palsy.", label: unmentioned}
