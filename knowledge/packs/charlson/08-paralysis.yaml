paralysis:
  title: Hemiplegia or paraplegia
  codes: {snomed: 44695005}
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
