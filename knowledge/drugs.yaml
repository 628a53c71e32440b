# Drugs by class, with generic and brand names. A phenotype says what each class implies, and which other uses cancel that.
lists:
  # These five lists apply to every drug rule. A drug in a sentence with a word of `given_once`, and none of `taken_at_home`, was not taken for long.
  given_once: [<in|at> the <ED|ER|emergency room|emergency department|PACU|field|ambulance|OR|operating room|urgent care>, in <ED|ER|PACU|triage>, by <EMS|paramedics>, en route, <was|were> given, administered, gave, took a, epi, Solumedrol, in the hospital,
    <one|single|a> dose, one-time, loading dose, stat, intraoperatively, premedicated, anaphylaxis, epinephrine, GI cocktail, on arrival]
  taken_at_home: [home, daily, nightly, chronic, chronically, long-term, takes, taking, usual, prescription, prescriptions, refill, refills, continue, continued, discharged, regular, missed, ran out, maintenance, BID, years, his, her]
  weight_loss_brand: [Wegovy, Saxenda, Zepbound]
  sections_without_drugs: [allergies, hospital_medications, prophylaxis, family_history]
  before_drug_not_taken:
    - <reaction|anaphylaxis|angioedema|rash|hives|cough|myalgias> <to|of|with|from|on>
    - <IV|intravenous|topical|ophthalmic|intraoperative|intra-arterial|intracoronary|inpatient|one dose of|a dose of|single dose of|one-time|prophylactic|empiric|stat>
    - <indication|need|indicated|candidate|contraindication> <for|to> <a|an|>
    - <declined|declines|refused|refuses|avoid|ingested|overdose of|overdosed on|swallowed>
    - <considering|consider|may need|might need|will need|would need|discussed|offered>
    - <may|might|could|would> benefit from <a trial of|a course of|a|an|> <tricyclic|>
    - <think about|no call for|no need for>
  after_drug_not_taken:
    - <allergy|allergies|IV|IVP|intravenous|drip|gtt|infusion|bolus|push|ophthalmic|eye drops|drops|topical|cream|ointment|gel|paste|prophylaxis|ppx|ingestion|overdose|x1|x 1|once in|in house|in-house|while inpatient|while intubated|not indicated>
    - <#> <mg|mcg|units|u|g> <IV|IVP|x1|x 1|intravenously|IM|bolus|push>
    - <#> <IV|IVP|IM>
    - <therapy|> <would|may|might|could> be <indicated|considered|needed|appropriate>
    - ( <hives|rash|anaphylaxis|angioedema|urticaria|itching|lip swelling|tongue swelling|throat swelling|allergy|allergic|intolerant|intolerance> )
    - <#> <mg|mcg> <given|once given|administered>
    - <given|administered> <once|in|at|intraop>
    - <#> <mg|mcg> intravenous
    - if
    - <#> <u|unit|units|mg|mcg> <per|/> <kg|hr|h|hour|min>
  # Conditions that several classes share as another use.
  coronary_event: [myocardial infarction, MI, STEMI, NSTEMI, heart attack, CABG, coronary <artery|> <bypass|stent|stents|disease>, CAD, PCI, PTCA, angina, ACS, acute coronary syndrome,
    ischemic <heart disease|cardiomyopathy>, ASCVD, <3|2|three|two|triple> vessel disease, 3VD, drug eluting stent, IHD,
    <heart|triple|quadruple|cardiac> bypass, <cardiac|heart> <stent|stents>, DES, ASHD, ischaemic heart disease, coronary heart disease, bypasses]
  heart_failure: [heart failure, CHF, HFrEF, HFpEF, HFmrEF, ADHF, cardiomyopathy, CMP, NICM, systolic dysfunction, LV dysfunction, reduced EF, LVSD, CCF,
    cardiac failure, HF, dCHF, sCHF, Entresto, sacubitril]
  arrhythmia: [atrial <fibrillation|flutter|fib|tachycardia>, afib, a fib, AF, PAF, aflutter, SVT, PSVT, AVNRT, arrhythmia, tachyarrhythmia, palpitations, rate control, rate controlled, RVR,
    ventricular tachycardia, VT, NSVT, PVCs, long QT, POTS, inappropriate sinus tachycardia]
  migraine: [migraine, migraines, migrainosus, migrainous, migraineur, cluster <headache|headaches>, headache <prophylaxis|prevention>]
  cirrhosis: [cirrhosis, ascites, varices, variceal, portal hypertension]
  chronic_pain: [chronic <low|> <back|neck|pelvic|> pain, neuropathy, neuropathic, neuralgia, fibromyalgia, radiculopathy, sciatica, pain syndrome, CRPS]
  anxiety: [anxiety, GAD, panic, PTSD, post-traumatic stress, posttraumatic stress, OCD, obsessive compulsive, social phobia, bulimia, hot <flashes|flushes>, vasomotor symptoms, PMDD,
    premenstrual, bipolar, schizoaffective, premature ejaculation]

drug_classes:
  insulin: [insulin glargine, glargine, Lantus, Basaglar, Toujeo, Semglee, detemir, Levemir, degludec, Tresiba, NPH insulin, insulin NPH, Humulin, Novolin, Humalog, Novolog, NovoRapid, Novomix,
    Mixtard, Admelog, Apidra, Fiasp, Lyumjev, Afrezza, Ultralente, Lente, <70/30|75/25> insulin, insulin <70/30|75/25>, Soliqua, Xultophy, basal insulin, home insulin, long-acting insulin, U-500,
    Ryzodeg, Actrapid, Insulatard, Protaphane, Optisulin, Abasaglar, Insuman, Rezvoglar, Huminsulin]
  metformin: [metformin, Glucophage, Glumetza, Fortamet, Riomet, Diabex, Diaformin, Glycomet, Metex]
  diabetes_drug: [glipizide, Glucotrol, glyburide, glibenclamide, Micronase, DiaBeta, Glynase, glimepiride, Amaryl, gliclazide, Diamicron, chlorpropamide, Diabinese, tolbutamide, tolazamide,
    sulfonylurea, pioglitazone, Actos, rosiglitazone, Avandia, Avandamet, Actoplus, Glucovance, Metaglip, troglitazone, Rezulin, sitagliptin, Januvia, Janumet, saxagliptin, Onglyza, Kombiglyze,
    linagliptin, Tradjenta, Jentadueto, alogliptin, Nesina, vildagliptin, repaglinide, Prandin, nateglinide, Starlix, acarbose, Precose, miglitol, pramlintide, Symlin, exenatide, Byetta, Bydureon,
    dulaglutide, Trulicity, lixisenatide, Synjardy, Xigduo, Invokamet, Glyxambi, oral <hypoglycemic|hypoglycemics>, Rybelsus, Jardiamet, Trajenta,
    Trajentamet, Galvus, Galvumet, Minidiab, Daonil, Glizid, Kazano, Oseni, Segluromet, Steglujan, Trijardy, Qtern, Duetact, Adlyxin, Lyxumia,
    teneligliptin, voglibose, Cycloset]
  incretin: [semaglutide, Ozempic, liraglutide, Victoza, tirzepatide, Mounjaro]
  sglt2_inhibitor: [empagliflozin, Jardiance, dapagliflozin, Farxiga, Forxiga, canagliflozin, Invokana, ertugliflozin, Steglatro, bexagliflozin, Brenzavvy]
  weight_loss_drug: [Wegovy, Saxenda, Zepbound, orlistat, Xenical, phentermine, Adipex, Qsymia, Contrave, sibutramine, Meridia, lorcaserin, Belviq]
  statin: [statin, statins, atorvastatin, atorva, Lipitor, simvastatin, simva, Zocor, rosuvastatin, rosuva, Crestor, pravastatin, Pravachol, lovastatin, Mevacor, Altoprev, fluvastatin, Lescol,
    pitavastatin, Livalo, cerivastatin, Baycol, Caduet, Rosuzet, Atozet, Lipex, Lipostat, Zypitamag, Ezallor, Storvas, Rosuvas, Roszet, prava]
  cholesterol_drug: [ezetimibe, Zetia, Ezetrol, Vytorin, niacin, Niaspan, nicotinic acid, Advicor, Simcor, evolocumab, Repatha, alirocumab, Praluent, inclisiran, Leqvio, bempedoic acid, Nexletol, Nexlizet]
  bile_acid_binder: [colesevelam, Welchol, colestipol, Colestid, cholestyramine, Questran, Prevalite]
  fibrate: [fibrate, fenofibrate, fenofibric acid, TriCor, Trilipix, Antara, Lofibra, Triglide, Lipofen, Fenoglide, gemfibrozil, Lopid, bezafibrate, clofibrate,
    Lipidil, Lipanthyl, Supralip, Bezalip, Fibricor, ciprofibrate]
  omega_3_drug: [Lovaza, Omacor, Vascepa, icosapent, omega-3 acid ethyl esters]
  ace_inhibitor: [lisinopril, Zestril, Prinivil, enalapril, Vasotec, ramipril, Altace, benazepril, Lotensin, captopril, Capoten, quinapril, Accupril, fosinopril, Monopril, perindopril, Aceon, Coversyl,
    trandolapril, Mavik, moexipril, Univasc, Tritace, Renitec, Coveram, Cardace, Qbrelis, cilazapril, ACE <inhibitor|inhibitors>, ACEi]
  angiotensin_blocker: [losartan, Cozaar, valsartan, Diovan, irbesartan, Avapro, candesartan, Atacand, olmesartan, Benicar, telmisartan, Micardis, azilsartan, Edarbi, eprosartan, Teveten,
    Karvea, Olmetec, Telma, Amias, Aprovel]
  thiazide: [hydrochlorothiazide, HCTZ, HydroDiuril, Microzide, chlorthalidone, Hygroton, indapamide, Lozol, bendroflumethiazide, Dyazide, Maxzide, Moduretic, Aldactazide,
    Natrilix, bendrofluazide, chlortalidone, Thalitone, chlorothiazide]
  dihydropyridine: [amlodipine, Norvasc, nifedipine, Procardia, Adalat, Nifedical, felodipine, Plendil, isradipine, DynaCirc, nisoldipine, Sular, lercanidipine,
    Zanidip, Istin, Amlong, lacidipine, cilnidipine, Katerzia]
  antihypertensive: [antihypertensive, antihypertensives, anti-hypertensive, anti-hypertensives, <blood pressure|BP> <medication|medications|medicine|medicines|meds|med|pill|pills|tablets>, Hyzaar, Zestoretic,
    Prinzide, Lotrel, Exforge, Azor, Tribenzor, Avalide, Tarka, Tenoretic, Ziac, Vaseretic, Accuretic, Twynsta, Edarbyclor, Caduet, aliskiren, Tekturna, methyldopa, Aldomet,
    Karvezide, Coversyl Plus, Sevikar, moxonidine, Physiotens, Micardis HCT, Diovan HCT, Benicar HCT]
  second_line_antihypertensive: [clonidine, Catapres, hydralazine, Apresoline]
  beta_blocker: [metoprolol, Lopressor, Toprol, atenolol, Tenormin, carvedilol, Coreg, bisoprolol, Zebeta, nebivolol, Bystolic, labetalol, Trandate, Normodyne, nadolol, Corgard, propranolol, Inderal,
    acebutolol, pindolol, Betaloc, Minax, Noten, Cardicor, Concor, Nebilet, betaxolol]
  rate_slowing_calcium_blocker: [diltiazem, Cardizem, Cartia, Tiazac, Dilacor, verapamil, Calan, Isoptin, Verelan, Covera]
  heart_failure_drug: [Entresto, sacubitril, vericiguat, Verquvo, BiDil]
  digoxin: [digoxin, Lanoxin, Digitek]
  loop_diuretic: [furosemide, Lasix, torsemide, Demadex, bumetanide, Bumex]
  antianginal: [isosorbide, Imdur, Isordil, Ismo, ranolazine, Ranexa, nicorandil, ISMN, Monoket, trimetazidine]
  claudication_drug: [cilostazol, Pletal, pentoxifylline, Trental]
  proton_pump_inhibitor: [PPI, PPIs, proton pump <inhibitor|inhibitors>, omeprazole, Prilosec, Losec, Zegerid, esomeprazole, Nexium, pantoprazole, Protonix, lansoprazole, Prevacid, rabeprazole,
    Aciphex, dexlansoprazole, Dexilant, Kapidex, vonoprazan, Voquezna, Somac, Pariet, Zoton, Pantoloc, Tecta, Omez, Pantocid, Acimax]
  h2_blocker: [H2 <blocker|blockers|antagonist>, ranitidine, Zantac, famotidine, Pepcid, cimetidine, Tagamet, nizatidine, Axid]
  antidepressant: [antidepressant, antidepressants, anti-depressant, anti-depressants, SSRI, SNRI, sertraline, Zoloft, fluoxetine, Prozac, paroxetine, Paxil, citalopram, Celexa, escitalopram, Lexapro,
    Cipralex, venlafaxine, Effexor, desvenlafaxine, Pristiq, vilazodone, Viibryd, vortioxetine, Trintellix, Brintellix, levomilnacipran, Fetzima, nefazodone, Serzone, phenelzine, Nardil,
    tranylcypromine, Parnate, Spravato, Auvelity, Lustral, Cipramil, Seroxat, Aropax, Efexor, Lovan, agomelatine, Valdoxan, fluvoxamine, Luvox, Emsam,
    moclobemide, Pexeva, esketamine]
  duloxetine: [duloxetine, Cymbalta]
  bupropion: [bupropion, Wellbutrin, Budeprion]
  mirtazapine: [mirtazapine, Remeron, Avanza, Zispin]
  tricyclic: [amitriptyline, Elavil, nortriptyline, Pamelor, imipramine, Tofranil, desipramine, Norpramin]
  urate_lowering: [allopurinol, Zyloprim, Zyloric, febuxostat, Uloric, probenecid, Benemid, pegloticase, Krystexxa, Progout, Adenuric, Aloprim,
    benzbromarone, Febutaz]
  colchicine: [colchicine, Colcrys, Mitigare, Colgout, Gloperba]
  inhaler: [albuterol, salbutamol, ProAir, Ventolin, Proventil, levalbuterol, Xopenex, Maxair, Flovent, Pulmicort, Qvar, Asmanex, Alvesco, Arnuity, Azmacort, Aerobid, Advair, Seretide, Wixela,
    Symbicort, Dulera, Breo, AirDuo, Airsupra, salmeterol, Serevent, formoterol, Foradil, <fluticasone|budesonide|beclomethasone|mometasone|steroid|rescue> <inhaler|HFA|MDI|diskus>,
    inhaled <steroid|steroids|corticosteroid|corticosteroids|fluticasone|budesonide>, Fostair, Flixotide, Clenil, Bricanyl, Asmol, Relvar,
    Foracort, Asthalin, Flutiform, Breyna]
  leukotriene_blocker: [montelukast, Singulair, zafirlukast, Accolate, zileuton, Zyflo]
  gallstone_drug: [ursodiol, Actigall, ursodeoxycholic acid]
