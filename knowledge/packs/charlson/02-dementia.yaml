dementia:
  title: Dementia
  codes: {snomed: 52448006}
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
    listed: {abbreviations: [DLB, LBD, FTD], sections: [past_history, problem_list, diagnoses]}
  examples:
    - {text: "Moderate Alzheimer's disease.", label: present}
    - {text: "Mild cognitive impairment.", label: unmentioned}
