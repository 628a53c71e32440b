# Things that notes give numbers for. Each is kept in one standard unit; `times` and `plus` convert to it.
readings:
  # May stand between a measure's name and a number that has no unit.
  links: [<IFCC|DCCT> <standardised|standardized|aligned|>, is, was, were, are, of, at, to, be, been, has, had, about, approximately, approx, around, roughly, only, now, today, currently, still, remains, level, levels, value, result,
    came back, came back at, returned, measured, estimated, est, calculated, calc, visually, reported, recorded, noted, found, elevated, high, low, up, down, increased, decreased,
    improved, reduced, depressed, rose, fell, dropped, from, last, most recent, recent, fasting, serum, total, direct, in the range of, on admission, this admission, this morning,
    over, above, greater than, more than, under, below, less than, a, an, stated, actual, "<current|admission|discharge|dry>", in, POC, percent, "%", H, mg/dL, kg/m2, again, peaked,
    which is, the, on, done, checked, drawn, obtained, <came|went|gone|come> <down|up>, <last|this> <week|month|year|visit>, yesterday,
    <<#>|<@ones>> <day|days|week|weeks|month|months|year|years> ago]
  goals: [goal, goals, target, targets, ideal, IBW, desired, desirable, aim, threshold, cutoff, cut-off, flag if, diagnostic, criteria, criterion, reference, ref, normal range, optimal, keep, maintain,
    limit, capacity, triggered, predicted, adjusted, eligible, eligibility, requires, required, defined as, or <greater|higher|above> <is|are|indicates|means|suggests>]
  earlier: [previously, previous, prior, formerly, was as, used to, ago, last year, initially, initial, originally, peak, peaked, highest, maximum, max, heaviest, lowest, nadir, before,
    pre-op, preop, at diagnosis, baseline, at one time, in the past, birth]
  latest: [today, now, current, currently, this visit, this admission, most recent, latest, repeat, presently, this morning]
  from: [from]
  to: [to, down to, up to, "->", →, "-->"]
  below: ["<", "< =", ≤, less than, under, below]
  above: [">", "> =", ≥, greater than, more than, over, above]
  # After a number, these show that it measures something else.
  foreign_units: [liter, liters, litre, litres, mg, mcg, g, gm, grams, ml, cc, l, mm, cm, units, unit, u, "%", percent, times, x, bpm, mmHg, kg, lb, lbs, pounds, oz, th, st, nd, rd, percentile, "%ile", am, pm, minutes]

lists:
  other_fluid: [pleural, ascitic, ascites, peritoneal, pericardial, fluid, drain, chylous, chylothorax, synovial, CSF, dietary, diet, intake]
  ones: [one, two, three, four, five, six, seven, eight, nine]
  number_in_words: [<@ones>, ten, eleven, twelve, <thirteen|fourteen|fifteen|sixteen|seventeen|eighteen|nineteen>, <twenty|thirty|forty|fifty|sixty|seventy|eighty|ninety> <<@ones>|>]
  years_old: [<year|years|yr|yrs|y> old, yo, y/o, y.o, y.o., yom, yof, years of age]

measures:
  age:
    names: [age, aged]
    unnamed: [<#> <@years_old>, <@number_in_words> year old, <#> <month|months|mo> old, <#> <M|F> <with|w/|p/w|presents|presenting|here|s/p|hx|h/o|PMH|PMHx|who|admitted>]
    min: 0
    max: 120
    units:
      years: {words: [<@years_old>, years, yrs, M, F], unwritten: {min: 0, max: 120}}
      months: {words: [<month|months|mo> <old|>], times: 0.083333}
    not_near: [quit, stopped, started, began, diagnosed, dx, at, since, until, till, by, from, of, gestational, bone, onset, before, after, to, over, under, when, for, than, around, about, died, between]
    unnamed_not_near: [when, was <#>]
  bmi:
    names: [BMI, B.M.I., B.M.I, body mass index]
    min: 10
    max: 150
    units:
      standard: {words: [kg/m2, kg/m², kg/m^2, kg/sq m], unwritten: {min: 10, max: 150}}
  bmi_percentile:
    report: false
    names:
      - <BMI|body mass index> <for age|>
    unnamed: ["<#> %ile ( Z = <#> ) based on <CDC|WHO> ( <boys|girls> , <#> - <#> years ) BMI"]
    min: 0
    max: 100
    units:
      percentile:
        words: [<th|st|nd|rd|> <percentile|centile|%ile|%tile|pctile|pct>, <th|st|nd|rd> %]
        unwritten: {min: 101, max: 101}
  bmi_centile:
    report: false
    names: [BMI <for age|> <percentile|centile|%ile|%tile>]
    min: 0
    max: 100
  height:
    report: false
    names: [height, ht, hgt, stands, standing]
    unnamed:
      - <#> <feet|foot|ft|'>
      - <#> <cm|inches|m|meters|metres>
      - "<#> <in|\"> <tall|,|/|and|<#>>"
      - <five|six|four> <feet|foot>
    min: 90
    max: 230
    units:
      cm: {words: [cm, centimeters, cms], unwritten: {min: 120, max: 220}}
      m: {words: [m, meters, metres], times: 100, unwritten: {min: 1.2, max: 2.2}}
      inches: {words: [inches, inch, in, '"', "''"], times: 2.54, unwritten: {min: 48, max: 84}}
      feet: {words: [feet, foot, ft, "'"], times: 30.48, followed_by: inches, unwritten: {min: 4, max: 6, whole: true}}
    not_near: [fundal, fundus, disc, vertebral, fall, fell]
    unnamed_not_near: [fell, fall, falling, walk, walks, walked, walking, ambulated, ambulates, ambulating, ladder, away, from, at, within, jump, jumped, distance, vision, fingers,
      waist, limb, Roux, scope, wire, catheter, bowel, girth, hip, hips, circumference, advanced, x]
  weight:
    report: false
    names: [weight, wt, wgt, weighs, weighed, weighing, weighs in, tips the scales, bed scale]
    unnamed: [<#> <kg|kgs|kilograms|kilos|lb|lbs|pounds|pound|stone>]
    min: 2
    max: 500
    units:
      kg: {words: [kg, kgs, kilograms, kilogram, kilos]}
      lb: {words: [lb, lbs, pounds, pound, "#"], times: 0.45359237, unwritten: {min: 85, max: 900}}
      stone: {words: [stone, st], times: 6.35029, followed_by: lb}
    not_near: [loss, lost, lose, losing, gain, gained, change, birth, fetal, specimen, lifting, lift, bearing, excess, gland, uterus, organ]
    unnamed_not_near: [loss, lost, lose, losing, gain, gained, gaining, up, down, lift, lifts, lifted, lifting, deadlift, deadlifting, deadlifts, bench, benches, benching, press, squat,
      squats, squatting, carry, carrying, carried, pull, push, traction, force, grip, over, more than, less than, greater than, heavier, overweight, fell on, dropped, off, by,
      baby, infant, limit, rated, box, crate, machine, pallet, load, dog, calf, hog, barrel, beam, moving, moved, hit, struck, pinned, crushed, shed, regained, put on]
  hba1c:
    names:
      - <hb|hgb|hemoglobin|haemoglobin|h|hg|> a1c
      - <hba|hgba|ha> 1c
      - <glycated|glycosylated|glycosolated> <hemoglobin|haemoglobin|hgb|hb>
      - <glycohemoglobin|glycohgb|hbaic|hgbaic>
    min: 3
    max: 25
    units:
      percent: {words: ["%", percent], unwritten: {min: 3, max: 20}}
      ifcc: {words: [mmol/mol], times: 0.09148, plus: 2.152, unwritten: {min: 25, max: 200}}
  ejection_fraction:
    names: [ejection fraction, EF, LVEF, LV EF]
    unnamed: [<#> % <ejection fraction|EF|LVEF>]
    min: 3
    max: 90
    units:
      percent: {words: ["%", percent], unwritten: {min: 5, max: 85}}
      share: {times: 100, unwritten: {min: 0.05, max: 0.85}}
    not_near: [RV, right ventricular, right ventricle, atrial]
    not_in_sentence: [gallbladder, gall bladder, GB, HIDA, CCK, biliary, hepatobiliary, cholecystokinin, Kinevac, sincalide]
  apnea_index:
    report: false
    names: [AHI, <apnea|apnoea> </|> <hypopnea|hypopnoea> index]
    min: 0
    max: 200
    units:
      per_hour: {words: [/hr, /h, per hour, events], unwritten: {min: 0, max: 200}}
    not_in_sentence: [central]
  # A lipid value with no unit is in mg/dL if it is a whole number of 10 or more, and otherwise in mmol/L. A calculated LDL too large for that has decimals.
  ldl:
    names: [LDL <cholesterol|chol|C|calc|direct|>, LDLcalc, LDLc, LDLmeas, low density lipoprotein <cholesterol|>, bad cholesterol]
    min: 5
    max: 900
    units:
      mg: {words: [mg/dL, mg%, mg], unwritten: {min: 10, max: 900, whole: true}}
      calculated: {unwritten: {min: 30, max: 900}}
      mmol: {words: [mmol/L, mmol], times: 38.67, unwritten: {min: 0.1, max: 23}}
  total_cholesterol:
    names: [<total|> <cholesterol|chol|cholest>, TC, Tchol, T chol, "cholesterol, total"]
    min: 50
    max: 1500
    units:
      mg: {words: [mg/dL, mg%], unwritten: {min: 10, max: 1500, whole: true}}
      mmol: {words: [mmol/L, mmol], times: 38.67, unwritten: {min: 1, max: 38}}
    not_near: [HDL, good, VLDL, non-HDL, high density lipoprotein]
    not_in_sentence: [<@other_fluid>, Tmax, Tm, temp, afebrile, sestamibi, 99m]
  triglycerides:
    names: [triglycerides, triglyceride, triglyc, trig, trigs, TG, TGs, TAG, trigly]
    min: 15
    max: 20000
    units:
      mg: {words: [mg/dL, mg%], unwritten: {min: 10, max: 20000, whole: true}}
      mmol: {words: [mmol/L, mmol], times: 88.57, unwritten: {min: 0.1, max: 200}}
    not_in_sentence: [pleural, ascitic, peritoneal, fluid, chylous, chylothorax, thyroglobulin, thyroidectomy]
