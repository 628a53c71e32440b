# The Charlson comorbidity index. The ids are the column names of the R package `comorbidity`.
#
# tasks:    a condition counts when any of these is `present`
# original: the weight in Charlson et al. 1987
# quan:     the weight in Quan et al. 2011
# replaces: the milder form, which then does not score
conditions:
  mi: {title: Myocardial infarction, tasks: [mi], original: 1, quan: 0}
  chf: {title: Heart failure, tasks: [chf], original: 1, quan: 2}
  pvd: {title: Peripheral vascular disease, tasks: [pvd, aortic_aneurysm], original: 1, quan: 0}
  cevd: {title: Cerebrovascular disease, tasks: [cerebrovascular], original: 1, quan: 0}
  dementia: {title: Dementia, tasks: [dementia], original: 1, quan: 2}
  cpd: {title: Chronic lung disease, tasks: [chronic_lung], original: 1, quan: 1}
  rheumd: {title: Rheumatic disease, tasks: [rheumatic], original: 1, quan: 1}
  pud: {title: Peptic ulcer, tasks: [peptic_ulcer], original: 1, quan: 0}
  mld: {title: Liver disease, tasks: [liver], original: 1, quan: 2}
  diab: {title: Diabetes, tasks: [diabetes], original: 1, quan: 0}
  diabwc: {title: Diabetes with complications, tasks: [diabetes_complicated], original: 2, quan: 1, replaces: diab}
  hp: {title: Hemiplegia or paraplegia, tasks: [paralysis], original: 2, quan: 2}
  rend: {title: Kidney disease, tasks: [renal], original: 2, quan: 1}
  canc: {title: Cancer, tasks: [cancer], original: 2, quan: 2}
  msld: {title: Severe liver disease, tasks: [liver_severe], original: 3, quan: 4, replaces: mld}
  metacanc: {title: Metastatic cancer, tasks: [metastatic], original: 6, quan: 6, replaces: canc}
  aids: {title: AIDS or HIV, tasks: [aids], original: 6, quan: 4}

# `charlson_age` is the original score, and a point more for each of these birthdays.
age_steps: [50, 60, 70, 80]
