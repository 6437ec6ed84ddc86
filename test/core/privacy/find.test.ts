import { describe, expect, it } from 'vitest';
import { check, cleaned } from './check';

const CASES = {
  'removes names': [
    'Dr. {Graves} treats Graves disease',
    'Patient: {OKONJO, ADAEZE B}   Ward: 4',
    'PT SEEN WITH HIS SISTER {TAMEKA}. DR {VASQUEZ} AWARE.',
    'spoke with {oluchi} re meds, dr {wren} to call',
    'Mr. {van der Berg} and Ms. {Al-Hassan} came.',
    'Her son {Will} drove. {Will} brought the forms. Will recheck soon.',
    'His wife {Rose} says the potassium rose.',
    '{Ana Lind} is here. {Ana} has a positive ANA.',
    'Seen by {K. Obuya}, RN',
    '{Margaret "Peg" Lind} is here.',
    'The {Okonjo} family agrees.',
    'Mr. {W.}, Ms. {Back} and Mr. {Pond} came.',
    "{Oluwaseun}'s procedure went well.",
    'Follow-up for {Jean-Baptiste Roux}. {JB} asks about travel.',
    'Dr. {X.} However, she improved.',
  ],
  'removes signatures, and names that only their place gives away': [
    'Slept well. -{R. Tran} RN',
    'Refill sent. -{JWB}',
    'Specimen grossed by {TLB}. Result verified by PCR. Labs reviewed. -CBC, BMP tomorrow',
    'Message left. {jkowal}, LVN',
    'Her advocate, {Faith}, agrees.',
    'RESULT PHONED TO {HOLLY} AT 0900.',
    'needs f/u with {halvorsen} and f/u with ortho',
    'On call is {Radmila}, pager {20417}.',
  ],
  'removes an employer, pharmacy or lodging by what happens there': [
    'she works part time at {pottery barn}. he works full time at home.',
    'He drives for {DoorDash}. Her pharmacy is {HEB}.',
    'rx sent to {wegmans}. rx sent to pharmacy. rx to cont. script sent to pharm.',
    'staying at the {blue spruce motel}, then moving to a motel',
    'Family chose {Hospice Tucson}.',
    'he drives for uber and drives for work. works part time at present. she cleans for hrs',
  ],
  'removes names in scripts that have no capitals': [
    'Seen with {张伟} and {박서준}.',
    'Interpreter for {山田 はなこ}, {マリー・ルー} and {𠮷田}',
    'Son ({أحمد خليل}) and niece ({प्रिया}) agree.',
    'Temp 38º, 5 µg of β-blocker',
  ],
  'removes employers and places of care that go by a bare name': [
    'she works at {lowes} and was seen at {parkland} last week',
    'Employed by {IBM}. Back from {Mombasa} with fever.',
    'She works at night, was seen at home and was evaluated at bedside.',
    'ibuprofen works for pain. seen at triage, discharged to rehab',
  ],
  'removes a lot number, without its label': ['vaccine lot# {U4471AB}, lot {0912K}; lost a lot of 500 ml bags'],
  'keeps eponyms, drugs and devices': [
    'LA is dilated',
    'ANESTHESIA: MAC. Then McCall culdoplasty, and Doyle splints.',
    "Foley catheter out. Hx of Barrett's, Crohn's disease and a Colles fracture.",
    'Weber and Rinne tests normal. Lachman negative. Tanner 4. Child-Pugh B.',
    'A Crowe-Davis mouth gag and a #24 Blake drain were placed near the ligament of Treitz.',
    'Glasgow Coma Scale 15; New York Heart Association class II; Framingham Risk Score 12%.',
    'Started Zorblaxa 10 mg. She takes Lipitor, Quenvira and Eliquis.',
    "She takes St. John's wort.",
    'Mild MR. Pnuemonia resolved. Vitamin D. Low K.',
    'Seen in Wound Clinic, then the Post Anesthesia Care Unit.',
  ],
  'removes dates': [
    'aged {93}, seen {3/4/21}',
    '{2021-03-04}, {04.03.2021}, {4MAR21}, {4-Mar-2021}, {3/2021}',
    "Seen {March 4th, 2021}, {4 March} and the {fourth of March}; back in {May} or on {Nov 11 '23}.",
    'Seen on {3/4}; vomited {4/17}; treated {7/8}-{7/18}.',
    'Born {1931}. Fell at {Christmas}.',
  ],
  'keeps scores, doses and durations': [
    '47-year-old, better today',
    'cough 3/7, review 2/52, 3/6 murmur, pain 7/10, BP 120/80, power 4/5, 1/2 tab, MMSE 12/30',
    'Lotrel 10/20 daily. May 5 mg help? Diagnosed in 2019. Christmas disease.',
    'Platelets 142000, heparin 25000 units, 500-1000 mL, IgG 445 mg/dL (700 to 1800), CPT 45385.',
    'Temp 99F, HR 93, sats 95% on RA, technetium-99 m. She is 89 years old.',
  ],
  'keeps a run of lab values or vital signs': [
    'Sodium 132-128-141, chloride was 101–104–108. HR 112-104-98.',
    'CK 850-920-1400; BNP has been 1204-2231-987; hCG 2611→10877→25431.',
    'BUN 12-18-24 mg/dL. WBC trended 12-14-11. Gap 22/14->12/10.',
    'AST/ALT 12/15, H/H 9/27.',
    'Down from 182-179-176 lb.',
  ],
  'removes a number or date that only stands near a test': [
    'Sodium 132, MRN {132-128-141}',
    'Call HR {617-555-1234}. Weight {531-44-1982}.',
    'Last INR {3/4/21}. H/H {9/27}: 8.1/24. Admitted {3/14} -> {3/18}.',
  ],
  'removes ages over 89': [
    'A {92}-year-old; {101} yo; {ninety-four} years old; {93}M',
    'Mrs {Lind}, {97}, is in her {90s}.',
  ],
  'removes contact details': [
    'Call {(614) 555-0100}, {020 7946 0123}, {+44 7700 900123} or pager {4412}.',
    'See {https://example.org/a?b=1}, {portal.example.org/7} or {jo at example dot org}.',
    'From {192.0.2.1} and {2001:db8::1}.',
  ],
  'removes numbers': [
    'MRN: {0048-291}, SSN {900-12-3456}, NHS {943 476 5919}, NI {QQ 12 34 56 C}',
    'Pump serial {PX4471A}; plate {7ABC123}; VIN {1HGZZ0000XA000001}.',
    'Account {4471}. Quote {4471} when calling.',
  ],
  'removes places and institutions': [
    'Lives at {12 Elm Road, Apt 4, Dayton, OH 45402}.',
    'lives at {14 larkspur close, much wenlock tf13 6qp}',
    'She moved to {Heckmondwike} from {Los Angeles}.',
    "Sent from {St. Brendan's Medical Center} to {Brigham and Women's Hospital}.",
    'Admitted to {MD Anderson Cancer Center} today.',
    'goes to {little acorns daycare}',
    'He drives for {Wasatch Freight}.',
  ],
  'removes, in doubt, what nothing clinical explains': [
    'We talked about {Copper Kettle} and about {Stone} again.',
    'She is well. {Blackwood} has the forms.',
    'Her films are at {QVMH}.',
    'They met at the {Golden Lantern} for lunch.',
    'Username: {jlind44}. The login failed. Mrs {Lind} will be {95} soon.',
    'we talked about {zendrik} again, back from {izmir} with fever',
    'We have {HUFX2291}, {QT/418/77213} and #{4471} on file.',
  ],
  'keeps clinical words that look like a name or a code': [
    'Sent to the Emergency Room, then to Physical Therapy and the Newborn Nursery.',
    'She had Tylenol with Codeine Elixir. PMH: 1)Myasthenia Gravis for years.',
    'gyriform lesion, mentating well, robot undocked',
    'Glucose 98-102-99, lead model #4470, BNP1450.',
  ],
  'keeps states and countries': ['Born in Mexico, raised in North Carolina.'],
  'reads across a wrapped line': [
    'The patient was seen this morning along with {Adaeze\r\nOkonjo} and again on {March\r\n4, 2021}.',
  ],
};

describe.each(Object.entries(CASES))('%s', (_, cases) => {
  it.each(cases)('%s', (marked) => check(marked));
});

it('reads across the cut between passages, and remembers a name after it', () => {
  const filler = 'no change '.repeat(599);
  for (const shift of ['', 'ok ', 'stable '])
    check(`${filler}${shift}Mr {Frank Stone} sat up. ${filler}{Stone} is well.`);
});

describe('placeholders', () => {
  it.each([
    ['Ana called Raj; Ana left', '[NAME-1] called [NAME-2]; [NAME-1] left'],
    ['a@example.org b@example.org', '[EMAIL-1] [EMAIL-2]'],
    ['Name: LIND, ANA B. Seen with Ana; Ms. Lind agrees.', 'Name: [NAME-1] Seen with [NAME-1]; Ms. [NAME-1] agrees.'],
    ['Ana Lind and Raj Lind came. Raj left.', '[NAME-1] and [NAME-2] came. [NAME-2] left.'],
    ['Call 614-555-0100 or (614) 555 0100.', 'Call [PHONE-1] or [PHONE-1].'],
    ['[NAME-1] called Raj.', '[NAME-1] called [NAME-2].'],
  ])('%s', (text, expected) => expect(cleaned(text)).toBe(expected));
});

describe("a site's own lists", () => {
  it('removes its names in any case and order, and their parts after that', () =>
    check('saw {BACK, summer} today; {summer back} is well', { names: ['Summer Back'] }));
  it('removes its places and institutions', () =>
    check('to the {annex} or {long meadow}', { institutions: ['Annex'], places: ['Long Meadow'] }));
  it('removes what fits a mask, whole', () => check('{q7/ab} and {z.12}, not q77/ab', { patterns: ['Q#/@@', 'Z.#+'] }));
  it('keeps what it lists, unless that is part of a longer name', () =>
    check('Zorbla helped. Dr. {Ana Zorbla} agrees.', { keep: ['Zorbla'] }));
});
