obesity:
  title: Obesity
  codes: {snomed: 414916001}
  terms: [obesity, obese, superobese, superobesity, obeese, obse]
  misspellings: [obesity]
  wordings:
    nonobese: {terms: [nonobese], label: absent}
  purposes: [weight, weight loss]
  drugs:
    weight_loss_drug: {classes: [weight_loss_drug]}
  procedures:
    bariatric_surgery:
      patterns:
        - <gastric|stomach> <bypass|banding|band|sleeve|stapling>
        - <bariatric|weight loss> <surgery|procedure|operation>
        - <sleeve gastrectomy|lap band|lap banding|lapband|RYGB|RNYGB|LSG|VSG|LAGB|duodenal switch|biliopancreatic diversion|vertical banded gastroplasty>
        - Roux-en-Y ... weight loss
      not_near: [palliative, cancer, obstructing, tumor, carcinoma]
      within: 8
  measurements:
    bmi: {at_least: 30}
    bmi_percentile: {at_least: 95}
    bmi_centile: {at_least: 95}
    # 300 lb, and 250 lb, in kilograms.
    very_heavy: {measure: weight, at_least: 136.07, without: bmi}
    heavy: {measure: weight, at_least: 113.39, label: questionable, without: bmi}
  examples:
    - {text: "Abdomen soft and obese.", label: present}
    - {text: "Height 5 ft 4 in, weight 210 lb.", label: unmentioned, intuitive: present}
    - {text: "Weight 262 pounds.", intuitive: questionable}
