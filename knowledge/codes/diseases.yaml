# The codes that `cohort --codes` takes for each disease. Each stands for every code that begins with it, dot left out.
#
# They are our own choice, by title, from ICD-9-CM (2015), ICD-10-CM (2022) and the WHO's ICD-10 (2011), to match what
# counts as naming the disease in a note. They have not been validated against charts.
# `except` takes longer codes out again.
asthma:
  icd9: 493
  icd10: J45 J46 J8283
cad: # Not infarction, angina or a past bypass alone.
  icd9: 4140 4142 4143 4144 4148 4149 4292
  icd10: I250 I251 I255 I257 I258 I259
chf: # Quan's list, without cardiomyopathy, unspecified rheumatic heart disease and the newborn's failure; with I09.81.
  icd9: 39891 40201 40211 40291 40401 40403 40411 40413 40491 40493 428
  icd10: I0981 I110 I130 I132 I50
depression: # Not bipolar or adjustment disorders.
  icd9: 2962 2963 29682 2980 3004 311
  icd10: F32 F33 F341 F412 F530
  except: F3281
diabetes: # Not gestational diabetes.
  icd9: 249 250 3572 3620 36641
  icd10: E08 E09 E10 E11 E12 E13 E14
gallstones: # A removed gallbladder has no diagnosis code of its own.
  icd9: 56031 574
  icd10: K563 K80 K851
gerd:
  icd9: 53011 53081
  icd10: K21
gout:
  icd9: 274
  icd10: M10 M1A
hypercholesterolemia: # With mixed and unspecified hyperlipidemia.
  icd9: 2720 2722 2724
  icd10: E780 E782 E784 E785
  except: E7841
hypertension: # Quan's two Elixhauser lists, with hypertensive crises and encephalopathy.
  icd9: 401 402 403 404 405 4372
  icd10: I10 I11 I12 I13 I15 I16 I674
hypertriglyceridemia: # Not mixed hyperlipidemia.
  icd9: 2721 2723
  icd10: E781 E783
oa:
  icd9: 715
  icd10: M15 M16 M17 M18 M19
obesity: # Not overweight, or a BMI alone.
  icd9: 2780
  icd10: E66
  except: 27802 E663
osa: # With unspecified sleep apnea. The WHO's G47.3 does not tell the kinds apart.
  icd9: 32720 32723 78051 78053 78057
  icd10: G473
  except: G4731 G4732 G4734 G4735 G4736 G4737 G4739
pvd: # Of the limbs. The Charlson condition is wider.
  icd9: 2507 4402 4403 4404 44381 4439
  icd10: E085 E095 E105 E115 E125 E135 E145 I702 I703 I704 I705 I706 I707 I7092 I739 I792
venous_insufficiency: # With varicose ulcers and stasis dermatitis, but not varicose veins alone.
  icd9: 4540 4541 4542 45981
  icd10: I830 I831 I832 I872
