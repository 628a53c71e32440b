# The files are numbered so that the tasks come out in the index's usual order.
lists:
  heart_wall: [anterior, inferior, lateral, posterior, septal, apical, anteroseptal, anterolateral, inferolateral, inferoposterior, inferoapical, anteroapical, posterolateral, inferoseptal]
  infarcts: [infarct, infarcts, infarction, infarctions]
  bleeds: [hemorrhage, hemorrhages, haemorrhage, haemorrhages, bleed, bleeds, bleeding]
  brain_part: [brain, cerebral, cerebrum, cerebellar, cerebellum, brainstem, brain stem, pontine, pons, midbrain, thalamic, thalamus, basal ganglia, basal ganglion, ganglia, capsular, basilar artery, DWI, restricted diffusion, putamen, putaminal, caudate, lentiform,
    internal capsule, corona radiata, centrum semiovale, lateral medullary, medulla oblongata, <frontal|parietal|temporal|occipital|frontoparietal|temporoparietal|frontotemporal|parieto occipital> <lobe|lobes|>,
    hemispheric, hemisphere, insular, subcortical, MCA, ACA, PCA, PICA, AICA, <middle|anterior|posterior> cerebral <artery|>]
  head_injury: [trauma, traumatic, posttraumatic, TBI, head injury, brain injury, skull fracture, contusion, contusions, MVA, MVC, motor vehicle, assault, assaulted, gunshot, head strike,
    <hit|struck|hitting|striking> <his|her> head]
  injured_brain: [<traumatic|posttraumatic> <brain injury|subarachnoid|SAH|intracranial|intracerebral|ICH>, TBI, skull fracture, cerebral contusion]
  carotid: [carotid, carotids, ICA, LICA, RICA, <internal|common> carotid]

mi:
  title: Myocardial infarction
  codes: {snomed: 22298006}
  intuitive: false
  several: true
  wordings:
    infarction:
      disease: infarction
      patterns:
        - <myocardial|myocardium|cardiac|heart|subendocardial|transmural|non q wave|q wave|ST elevation|right ventricular|anteroseptal|inferoposterior|inferolateral> <@infarcts>
        - <@heart_wall> wall <@infarcts>
        - myocardial <reinfarction|infraction|infarcation>
        - myocardial <ischemia|ischaemia> <or|and|/> <infarction|infarct>
        - <heart attack|heart attacks|heartattack|coronary thrombosis>
        - <STEMI|STEMIs|NSTEMI|NSTEMIs|NQWMI|NQMI|IWMI|AWMI|ASMI|MINOCA|non STEMI|non ST <segment|> <elevation|elevated> <MI|myocardial infarction>|non q wave <MI|myocardial infarction>>
      exclusions: [thrombolysis in myocardial infarction, <STEMI|heart attack> <alert|team|protocol|pager|criteria|equivalent>, code STEMI]
    wall:
      disease: infarction
      patterns: [<@heart_wall> <@infarcts>]
      not_near: [<@brain_part>, MRI, head, circulation, spleen, splenic, kidney, renal, cord]
    mi:
      disease: infarction
      abbreviations: [MI, MIs, M.I.]
      not_near: [Michigan, Detroit, Ann Arbor, Lansing, Grand Rapids, Kalamazoo, Flint, USA, motivational, mitral insufficiency, mechanical index, mitotic index, miles, walks, runs, jogs, drove, drives]
      within: 8
      not_followed_by: [read, techniques, technique, skills, session, approach, paste, away, from home, per, /day, /hr, /h, /min, /kg]
      lower_case_near: [<@history>, hx of, s/p, prior, previous, old, acute, recent, past, no, denies, CAD, CHF, HTN, DM, CABG, stent, stents, stroke, CVA, r/o, rule out, troponin, cardiac, <@heart_wall>]
    acute_mi:
      disease: infarction
      abbreviations: [AMI, IMI]
      not_in_note: [mesenteric ischemia, mesenteric ischaemia]
      not_after: [Dr, Dr., Ms, Ms., Mrs, Mrs., daughter, wife, mon]
      lower_case_near: [<@history>, s/p, CAD, HTN, CABG, stent, troponin, pacemaker, cardiac, heart, acute, inferior, anterior]
  misspellings: [myocardial]
  examples:
    - {text: "NSTEMI in 2016, two stents.", label: present}
    - {text: "Unstable angina with a raised troponin.", label: unmentioned}

aortic_aneurysm:
  title: Aortic aneurysm or dissection
  codes: {snomed: 67362008}
  intuitive: false
  several: true
  wordings:
    aneurysm:
      disease: aneurysm
      patterns:
        - <aortic|aorta|aortoiliac|aorto iliac|thoracoabdominal|thoraco abdominal|infrarenal|juxtarenal|suprarenal|abdominal|thoracic|ascending> <aneurysm|aneurysms|aneurism>
        - <aortic|aorta> <arch|root|artery|saccular|fusiform|dissecting|mycotic|abdominal|thoracic> <aneurysm|aneurysms>
        - <aneurysm|aneurysms|aneurysmal <dilatation|dilation|enlargement|disease>> <of|in|involving> <the|his|her|> <proximal|distal|infrarenal|> <ascending|descending|> <thoracic|abdominal|> <aorta|aortic arch|aortic root>
        - aneurysmal <ascending|descending|thoracic|abdominal|infrarenal|> aorta
        - aortic <dissection|rupture> <or|and|/> aneurysm
        - <triple A|EVAR|FEVAR|TAAA|endovascular aneurysm repair>
      not_followed_by: [battery, batteries]
    aaa:
      disease: aneurysm
      abbreviations: [AAA, AAAs]
      not_near: [battery, batteries, roadside, insurance, baseball, hockey, A&O, oriented, apply, cream, ointment]
      within: 6
      not_followed_by: [x, x3, ox3, O x]
    taa: {disease: aneurysm, abbreviations: [TAA, TEVAR], not_near: [ankle, antigen, antigens, transection, injury, trauma, traumatic]}
    dissection:
      disease: dissection
      patterns:
        - <aortic|aorta|aortic arch|aortic root> <dissection|dissections>
        - <Stanford|DeBakey|type|Stanford type|DeBakey type> <A|B|I|II|III> dissection
        - dissection <of|in|involving> the <ascending|descending|> <thoracic|abdominal|> <aorta|aortic arch>
        - aortic aneurysm <or|and|/> dissection
      not_after: [para, peri, periaortic, pelvic and]
  misspellings: [aneurysm]
  examples:
    - {text: "AAA, repaired in 2012.", label: present}
    - {text: "A small aneurysm of the splenic artery.", label: unmentioned}

cerebrovascular:
  title: Cerebrovascular disease
  codes: {snomed: 62914000}
  intuitive: false
  several: true
  patterns:
    - <cerebrovascular|cerebral vascular|cerebro vascular> <disease|dz|disorder|insufficiency|occlusive disease>
    - <moyamoya|moya moya|vertebrobasilar insufficiency|amaurosis fugax>
  misspellings: [cerebrovascular, subarachnoid, endarterectomy]
  wordings:
    stroke:
      disease: stroke
      patterns: [stroke, strokes, ministroke, ministrokes, poststroke]
      exclusions:
        - <heat|sun|breast|back|swim|swimming|golf|brush|key|pen|two|four|up|down|code> stroke
        - <brush|pen|key|light|gentle|swimming|long|short|smooth|firm> strokes
        - stroke <volume|volumes|work|index|output|alert|code|team|protocol|service|neurologist|neurology|fellow|attending|call|of luck|of genius>
        - strokes <his|her|the>
        - stroke like
        - <NIH|health> stroke
        - <preventive|preventative|prophylactic> <medication|medications|therapy|treatment> for stroke
    cva:
      disease: stroke
      abbreviations: [CVA, CVAs]
      not_followed_by: ["<is|are|:|: no|> <tenderness|tender|tend|TTP|nontender|non tender>", pain, angle, angles, area, areas, region, percussion, discomfort, T, punch,
        "<or|and|/|,> <spinal|flank|suprapubic|paraspinal|back|spine|abdominal|vertebral|paravertebral|bladder|midline>"]
      not_after: [<tender|tenderness|pain|TTP|percussion> <over|in|at|to|of|on> <the|> <left|right|either|both|bilateral|>, <flank|spinal|suprapubic|spine> <or|and|/>]
      not_in_note: [cough variant asthma]
    cerebrovascular_accident:
      disease: stroke
      patterns:
        - <cerebrovascular|cerebral vascular|cerebro vascular> <accident|accidents|event|events|insult|incident|attack|infarct|infarction>
        - <@brain_part> <artery|> <territory|distribution|> <ischemic|ischaemic|hemorrhagic|embolic|> <@infarcts>
        - <multi|lacunar|watershed|cardioembolic|intracranial|posterior circulation|anterior circulation> <@infarcts>
        - <cerebral|cerebellar> <embolism|thrombosis|apoplexy>
        - <MCA|middle cerebral artery|basilar artery|basilar> <occlusion|thrombosis|thrombectomy>
        - Wallenberg <'s|> syndrome
    infarct_in_the_brain:
      disease: stroke
      patterns: [<@infarcts>]
      near: [<@brain_part>, <head|cranial> CT, CT head, MCA territory]
      within: 12
      not_after: [myocardial, cardiac, renal, splenic, pulmonary, bone, bowel, wall, pituitary, cord]
    tia:
      disease: tia
      patterns: [transient <ischemic|ischaemic|cerebral ischemic> <attack|attacks|episode|episodes|event|events>, transient cerebral <ischemia|ischaemia>]
    tia_abbreviated:
      disease: tia
      abbreviations: [TIA, TIAs]
      not_after: [Dr, Dr., Ms, Ms., Mrs, Mrs., Miss, daughter, wife, sister, aunt, nurse, by, "name:", thanks, "thanks,"]
      not_followed_by: [-1, RN, ", RN"]
    bleed:
      disease: bleed
      patterns:
        - <subarachnoid|sub arachnoid|intracerebral|intracranial|intra cranial|intraventricular|infratentorial|supratentorial|@brain_part> <diffuse|> <@bleeds>
        - <intracerebral|cerebral|cerebellar|thalamic|basal ganglia> <hematoma|haematoma>
        - <@bleeds> <in|into|within|of> the <left|right|> <brain|cerebellum|pons|thalamus|basal ganglia|brainstem>
        - ruptured <cerebral|brain|intracranial|berry> aneurysm
      unless: [<@injured_brain>]
      not_near: [<@head_injury>, fall, fell, subdural, sub dural]
    spontaneous_bleed:
      disease: bleed
      patterns: [<nontraumatic|non traumatic|atraumatic|spontaneous|aneurysmal|hypertensive> <<subarachnoid|intracerebral|intracranial|intraparenchymal> <@bleeds>|SAH|ICH|IPH>]
    bleed_abbreviated:
      disease: bleed
      abbreviations: [SAH, ICH, aSAH]
      unless: [<@injured_brain>]
      not_in_note: [intracranial hypertension, <systemic|> arterial hypertension]
      not_near: [<@head_injury>, fall, fell, GCP, guideline, guidelines]
    carotid:
      disease: carotid
      patterns:
        - <@carotid> <artery|arteries|arterial|bulb|> <stenosis|stenoses|occlusion|disease|occlusive disease|endarterectomy|endarterectomies|stent|stents|stenting|revascularization>
        - <stenosis|stenoses|occlusion|stenting|endarterectomy> <of|in|at> <the|both|> <left|right|bilateral|> <proximal|> <@carotid>
        - occluded <left|right|> <@carotid>
    carotid_narrowing:
      disease: carotid
      patterns: [<#> % <stenosis|stenosed|occlusion|occluded|narrowing>, <severe|critical|high grade|significant> stenosis]
      near: [<@carotid>]
      within: 8
    cea:
      disease: carotid
      abbreviations: [<s/p|status post|left|right|bilateral|L|R|b/l> CEA, TCAR]
      not_followed_by: [level, levels, was, is, of]
  examples:
    - {text: "Left CVA in 2014.", label: present}
    - {text: "Back: no CVA tenderness.", label: unmentioned}
