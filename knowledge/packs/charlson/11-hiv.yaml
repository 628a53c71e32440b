lists:
  # After a virus's name, these make it a test or a measure against it.
  infection_test: [test, tests, testing, tested, serology, serologies, antibody, antibodies, Ab, antigen, Ag, Ag/Ab, PCR, RNA, DNA, NAT, ELISA, EIA, panel, titer, titers, titre, status, labs, markers, assay,
    result, results, vaccine, vaccines, vaccination, exposure, counseling, counselling]

aids:
  title: HIV or AIDS
  codes: {snomed: 86406008}
  intuitive: false
  patterns:
    - acquired <immunodeficiency|immune deficiency|immuno deficiency> <syndrome|disease>
    - <HIV|human immunodeficiency virus> <1|2|> <infection|infected|disease|positive|seropositive|positivity|+ve|pos>
    - HIV / AIDS
    - <advanced|full blown|end stage> AIDS
    - AIDS <defining|related|dementia|wasting>
  abbreviations: [PLWH, PLHIV, HIVAN]
  wordings:
    hiv:
      patterns: [HIV, HIV <1|2>, human immunodeficiency virus]
      not_after: [anti, <exposure|exposed|antibody|antibodies> <to|against>, rapid, <serology|serologies|test|tests|ELISA|examination> for, <order|ordered|check|send|sent|offered|declined|declines>]
      not_followed_by: ["<(HIV)|)|1|-1|1/2|1 and 2|> <@infection_test>", "<and|/|,|or> <hepatitis|hep|HCV|HBV|syphilis|RPR|STD|STI> <B|C|> <@infection_test>", PrEP, PEP, <pre|post> exposure, transmission]
      not_near: [PrEP, nonreactive, non reactive, serology, serologies, serological, RPR, VDRL, panel, panels, virology, PEP]
      within: 10
    test_was_positive:
      patterns: [<tested|tests|testing|test was|serology was> positive for <HIV|human immunodeficiency virus>, HIV <test|testing|serology|antibody|ELISA> <was|is|came back|returned|> <positive|reactive>]
    aids:
      abbreviations: [AIDS]
      lower_case_near: [HIV, CD4, HAART, antiretroviral, has, <@history>, diagnosed]
      within: 4
      not_after: [hearing, visual, walking, mobility, sleep, sleeping, ambulatory, gait, assistive, band, communication, adaptive, memory, nursing, health, dressing, vision, decision, which, that]
      not_followed_by: [in <digestion|healing|sleep|the|both>, at home]
  examples:
    - {text: "HIV, well controlled on Biktarvy.", label: present}
    - {text: "Wears hearing aids.", label: unmentioned}
