/** A name before one of these is an eponym, even with two more words between: `Framingham Risk Score`. */
export const STRONG_EPONYM_HEADS = `
  disease diseases syndrome sign signs criteria criterion classification scale score scores index questionnaire
  inventory reflex reflexes maneuver manoeuvre maneuvers phenomenon triad palsy lymphoma sarcoma virus equation formula
  trial study association staging rule rules`;

export const EPONYM_HEADS = `
  test tests testing procedure operation repair technique method approach incision position protocol regimen diet
  solution stain stage grade class type level risk law curve chart model fracture deformity lesion ulcer cyst tumor
  tumour node nodes nodule nodules cell cells body bodies gland glands duct canal ligament fascia membrane capsule
  pouch space triangle angle line lines point area tubercle tendon muscle nerve layer plexus diverticulum esophagus
  oesophagus hernia contracture neuroma aneurysm anomaly malformation ataxia chorea dementia aphasia encephalopathy
  thyroiditis tenosynovitis granulomatosis dystrophy anemia anaemia angina gangrene fever encephalitis murmur block
  respirations breathing pupil spots rings contractions catheter cath tube drain drains bag mask valve shunt stent line
  filter pump monitor device collar brace boot splint frame sling bandage wrap dressing lift table stirrups needle wire
  wires pin pins rod screw plate blade knife forceps clamp clamps scissors retractor speculum dilator
  dilators elevator curette rongeur hook trocar cannula suction tip probe balloon sheath graft flap patch suture
  sutures stitch fundoplication osteotomy myotomy anastomosis reconstruction amputation surgery resection view
  exercises lactate agar wort smear guidelines guideline fashion pickups tenaculum prosthesis implant pacemaker
 attack attacks spatula drill trap holder bars anchors silk gag instrument osteotome laryngoscope fat flaps catheters splints needles electrode electrodes stents tubes retractors variant plating wax feeder shield biplane
 gene mutation dissector dissectors scalpel groove closure cushion plates screws visual impingement screening screen`;

/** Capitalised, and unknown to the lexicons or shared with a name, but no identifier. */
export const CLINICAL_WORDS = `
  eliquis xarelto pradaxa savaysa lixiana brilinta brilique effient entresto corlanor verquvo ranexa multaq tikosyn
  repatha praluent leqvio nexletol vascepa livalo bystolic edarbi jardiance farxiga forxiga invokana steglatro januvia
  janumet tradjenta trajenta onglyza ozempic wegovy rybelsus mounjaro zepbound trulicity victoza saxenda bydureon
  tresiba toujeo basaglar semglee levemir novorapid novomix fiasp admelog apidra lyumjev kerendia lokelma veltassa
  renvela sensipar humira enbrel remicade inflectra stelara skyrizi tremfya cosentyx taltz otezla rinvoq xeljanz
  olumiant orencia actemra kevzara simponi cimzia entyvio dupixent xolair nucala fasenra tezspire benlysta prolia xgeva
  evenity forteo tymlos reclast keytruda opdivo yervoy tecentriq imfinzi libtayo ibrance kisqali verzenio lynparza
  tagrisso imbruvica calquence brukinsa venclexta revlimid pomalyst darzalex kadcyla enhertu perjeta xtandi zytiga
  erleada nubeqa jakafi neulasta trelegy breo anoro incruse arnuity ellipta breztri stiolto dulera fostair seretide
  clenil relvar qvar proair spiriva respimat daliresp ofev esbriet trikafta paxlovid lagevrio veklury xofluza biktarvy
  descovy genvoya dovato triumeq tivicay cabenuva epclusa harvoni mavyret dificid xifaxan tazocin shingrix comirnaty
  spikevax beyfortus arexvy abrysvo bexsero vraylar rexulti latuda caplyta invega sustenna trintellix viibryd spravato
  auvelity vyvanse elvanse qelbree belsomra dayvigo ingrezza austedo nuplazid aimovig emgality ajovy nurtec ubrelvy
  qulipta vimpat briviact xcopri epidiolex epilim ocrevus kesimpta tecfidera gilenya aubagio tysabri leqembi rytary
  madopar suboxone sublocade subutex vivitrol narcan nucynta oramorph zomorph sevredol butrans calpol nurofen piriton
  gaviscon movicol laxido fybogel buscopan adcal fortisip clexane linzess amitiza motegrity movantik dexilant myrbetriq
  gemtesa vesicare nexplanon mirena kyleena liletta skyla paragard nuvaring yasmin yaz microgynon cerazette sprintec
  eylea lucentis vabysmo xiidra restasis lumigan dexcom libre omnipod tandem medtronic impella watchman mitraclip
  optiflow mcmurray bugbee bard schirmer maximus fern bleep ballard airvo replogle delee vapotherm hoyer zimmer dosette nomad aquacel mepilex tegaderm allevyn purewick epic cerner mychart
  callback signout keysafe apache meditech emis systmone docman datix pyxis uptodate zoom google fitbit iphone uber medicare medicaid tricare aetna
  cigna humana covid allegra doppler holter apgar apgars braden morse glasgow ranson centor alvarado mallampati
  hispanic latino latina latinx caucasian african asian american english spanish french german italian irish british
  welsh scottish polish russian chinese mandarin cantonese japanese korean vietnamese hindi urdu punjabi bengali
  sylheti gujarati tamil arabic farsi somali amharic tigrinya swahili tagalog hmong creole portuguese romanian indian
  catholic baptist muslim jewish hindu sikh buddhist jehovah ashkenazi`;

/** The endings of drugs' generic names and of medical words. */
export const MEDICAL_ENDING =
  /.{3}(?:mab|nib|cept|pril|sartan|olol|statin|flozin|gliptin|tide|xaban|gatran|grel|azole|mycin|cillin|floxacin|cycline|vir|parin|dipine|azepam|oxetine|triptan|gepant|platin|caine|ciclib|parib|lukast|setron|itis|osis|emia|ectomy|otomy|ostomy|plasty|pexy|desis|rrhaphy|reflexic|scopy|graphy|pathy|algia|ology|ologic|ological|ation|ment|ness|ally|ized|ised|ated|ative)s?$/;

/** What any patient may have, so that a possessive before it makes no eponym. */
export const ANYONES = `
  test tests procedure operation surgery repair diet chart regimen risk level levels score scores fever breathing catheter
  tube drain dressing line pump device pacemaker disease tumor tumour ulcer fracture dementia anemia anaemia`;

export const NAMED_WITH_OF = `
  plane
  ligament circle loop sphincter pouch tetralogy ampulla foramen islet islets angle bundle triangle space plaster canal
  duct crypts organ aqueduct vein fascia`;

export const RESULTS = `+ve -ve positive negative pos neg`;

/** A letter after one of these is no initial. */
export const LETTERED = `vitamin vit hepatitis hep group type stage grade class repeat low high serum plan factor protein`;

export const DOSING = `
  mg mcg g ml unit units iu meq % puff puffs tab tabs po iv im sc sq prn bid tid qid qd qhs bd tds qds od daily nightly
  weekly cream ointment gel inhaler tablet tablets drops injection infusion vaccine xr er xl sr`;

export const PRESCRIBING = `
  on start started starting begun take takes taking took try tried prescribe prescribed continue continued stop stopped
  discontinue discontinued hold held failed received using utilizing increase increased decrease decreased given
  administered`;

export const PROCEDURE_ENDING = /.{3}(?:ectomy|otomy|plasty|pexy|desis|rrhaphy)$/;
