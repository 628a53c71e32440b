lists:
  ulcers: [ulcer, ulcers, ulceration, ulcerations, ulcer disease]
  upper_gut: [stomach, duodenum, antrum, pylorus, duodenal bulb, gastric <antrum|body|fundus|cardia>, <lesser|greater> <curve|curvature>]

peptic_ulcer:
  title: Peptic ulcer
  codes: {snomed: 13200003}
  intuitive: false
  several: true
  patterns:
    - <peptic|gastric|duodenal|stomach|gastroduodenal|antral|pyloric|prepyloric|pyloric channel|duodenal bulb|gastrojejunal|marginal> <@ulcers>
    - <gastric|duodenal> <superficial|mucosal|antral|body> <@ulcers>
    - <gastric|duodenal|peptic> <and|or|/> <gastric|duodenal|esophageal> <@ulcers>
    - <ulcer|ulcers> <in|of|at|on|along> <the|his|her|> <first part of the|second part of the|> <@upper_gut>
    - <pylori|NSAID|NSAID induced> <ulcer|ulcers>
    - ulcer disease
  abbreviations: [PUD]
  exclusions: [<genital|venous|skin|foot|corneal> ulcer disease, <corneal|cornea> marginal <@ulcers>]
  wordings:
    no_site:
      patterns: [<bleeding|perforated> <ulcer|ulcers>]
      not_near: [leg, foot, heel, ankle, toe, skin, scalp, tongue, lip, cornea, corneal, colon, colonoscopy, rectum, rectal, ileum, jejunum, esophagus]
  examples:
    - {text: "Bleeding duodenal ulcer in 1998.", label: present}
    - {text: "Stress ulcer prophylaxis.", label: unmentioned}
