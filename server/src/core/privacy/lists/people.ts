/** Whatever follows one of these is a name. */
export const TITLES = `dr drs doctor mr mrs mx prof professor rev reverend rabbi imam sgt capt sra srta señor señora mme`;

/** Titles that are also words or abbreviations, so that what follows must look like a name. */
export const DOUBTFUL_TITLES = `ms miss sir dame lady lord fr sr pastor chaplain officer trooper deputy constable pc detective judge coach master`;

export const RELATIONS = `
  wife husband spouse partner fiance fiancee girlfriend boyfriend gf bf ex mother father mom mum dad mommy mummy daddy
  parents son sons daughter daughters dtr dau child children baby infant twin twins brother brothers sister sisters
  sibling siblings grandmother grandfather grandma grandpa gran granny nan nana grandad grandson granddaughter
  grandchild aunt auntie uncle niece nephew cousin stepmother stepfather stepmom stepdad stepson stepdaughter law friend
  neighbor neighbour roommate housemate flatmate colleague coworker boss landlord guardian carer caregiver sitter
  babysitter sponsor nanny teacher proxy hcp poa hcpoa nok kin moc foc mob fob`;

export const ROLES = `
  pt patient client resident nurse rn lpn cna np pa crna md gp pcp attending fellow intern registrar reg sho spr fy1
  consultant surgeon physician midwife pharmacist therapist physio physiotherapist ot slp slt dietitian dietician
  counselor counsellor psychologist psychiatrist cardiologist oncologist pediatrician paediatrician dentist interpreter
  translator worker sw cm manager coordinator aide tech paramedic medic student visitor proband doula coroner supervisor cpn amhp scribe secretary receptionist
  hca matron attorney solicitor representative adjuster trainer navigator advocate educator technician technologist
  sonographer chaperone companion caseworker liaison`;

/** Words after which a name is likely. */
export const INTRODUCERS = `
  named called name dear hi hello thanks regards sincerely faithfully per cc attn d/w dw told ask asked page tell informed notified
  paged updated met saw phoned rang emailed texted contacted aka nickname nee`;

/** With "with", "to" or "by" after them, these introduce a name. */
export const CONTACT_VERBS = `
  spoke spoken speak talked discussed seen signed cosigned dictated transcribed reviewed requested referred accompanied brought
  witnessed reported report read interpreted performed assisted verified entered written lives living stays staying met
  handed handoff handover goes known visited collected driven ordered completed authored examined explained
  eval evaluated assessed routed forwarded relayed communicated staffed precepted scribed authorised authorized`;

/** A field that holds a name, before a colon. */
export const NAME_LABELS = `
  name names surname forename patient pt client re attending author provider physician surgeon assistant resident
  anesthesia anaesthesia anesthesiologist anesthetist anaesthetist pathologist radiologist consultant clinician pcp gp referrer cc attn from to by signed signature contact kin nok guardian caller witness interpreter nurse rn guarantor subscriber insured`;

export const CREDENTIALS = `
  md do rn np pa lpn cna crna cnm aprn fnp dnp phd pharmd rph dds dmd dpm dpt rd lcsw msw bsn mph facs facc mbbs mbchb
  mrcp frcp frcs mrcgp rgn otr slp rrt emt cma rma lvn lmsw lmft lpc psyd rdn ibclc jr sr ii iii`;

/** What a person does at the start of a clause. */
export const PERSON_VERBS = `
  called calls phoned rang said says states stated reports denies denied tells told asks asked feels felt lives
  works wants agrees agreed declines declined complains presents attended visited came comes understands thinks enjoys
  likes sleeps slept eats ate cried arrived attends prefers admits describes who`;

export const PARTICLES = `van von der den de del della di da dos du la le el al bin bint ibn ben abu ter ten st mac mc ap ni nic ui`;

export const FUNCTION_WORDS = `
  a an the and or but nor if as at by for from in into of off on onto out over to up with without within via per about near outside around after again against before between during since than then through under until upon while i me my we us our you your
  he him his she her hers it its they them their this that these those who whom whose which what when where why how is
  am are was were be been being has have had do does did can could shall should would must might not no yes so also all
  any each both some there here now today tomorrow yesterday tonight very just only still well please re pls s t
  monday tuesday wednesday thursday friday saturday sunday mon tue tues wed thu thur thurs fri sat`;

/** Titles in any letter case. */
export const SURE_TITLES = `dr mrs prof`;

/** After these, a name with an article is still a name: `the Okafor family`. */
export const HOUSEHOLDS = `family household residence home twins brothers sisters children baby boy girl`;

/** With "by" after them, these may be followed by a member of staff's initials. */
export const SIGNING = `signed cosigned dictated transcribed typed grossed verified checked entered collected drawn scribed`;
