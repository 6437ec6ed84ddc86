/** The last word of an institution's name. */
export const INSTITUTION_HEADS = `
  hospital hospitals hosp infirmary clinic clinics center centre ctr institute university college hospice pharmacy
  chemist school elementary academy daycare preschool nursery kindergarten church mosque synagogue prison jail
  healthcare homecare inc llc ltd plc corp corporation company sanatorium polyclinic vamc`;

/** These end a name too, but only with capitals or after a word that can be nothing else. */
export const WEAK_INSTITUTION_HEADS = `
  health medical med general gen memorial regional methodist presbyterian baptist lutheran childrens children womens
  women royal network group associates partners practice surgery trust foundation home house lodge manor court
  gardens village living care rehab rehabilitation facility ward wing pavilion unit laboratory laboratories labs lab
  diagnostics imaging pediatrics paediatrics orthopedics cardiology oncology dialysis dental physicians services high
  middle primary shelter ems ambulance va er ed snf farm farms factory plant motors industries logistics construction
  foods bank hotel motel inn apts office campus behavioral radiology funeralcare medicine sons co rectory vicarage`;

/** Common words that do tell one institution from another. */
export const INSTITUTION_WORDS = `
  city county central general community regional memorial university royal state north south east west northern southern
  eastern western new st saint mount mt park valley lake river hill hills green spring springs good first united
  national metro downtown riverside baptist methodist lutheran childrens mass tri town`;

/** Words that only say what kind of place or service it is. */
export const SERVICE_WORDS = `
  local brief treatment post case labor labour genetics nursing skilled assisted urgent walk tertiary academic teaching referring outpatient inpatient
  ambulatory specialty specialist wellness geriatric memory fertility rheumatology dermatology nephrology endocrinology
  gastroenterology hepatology pulmonology haematology hematology urology gynaecology gynecology obstetrics obstetric
  maternity antenatal postnatal podiatry audiology psychiatry orthopaedic orthopaedics ophthalmology optometry
  anticoagulation bariatric transplant palliative oncology cardiology paediatric pediatrics paediatrics dialysis rehab
  rehabilitation hospice mental behavioral sexual sports burn lipid spine sleep stroke travel endoscopy physiotherapy
  frailty falls respite residential senior poison wound hospitalist radiology pathology neurosurgery`;

/** Parts of any hospital, which writers often give capitals. */
export const DEPARTMENTS = `
  emergency room department dept therapy physical occupational speech anesthesia anaesthesia intensive critical
  operating recovery theatre suite service team internal infectious neurology pulmonary cardiac vascular surgical
  orthopedic pediatric neonatal newborn delivery triage nutrition social protective telemetry floor history exam examination`;

/** Names that need no "Hospital" after them. A `_` is a space. */
export const INSTITUTIONS = `
  johns_hopkins john_hopkins hopkins_hospital cedars_sinai cedar_sinai mount_sinai mt_sinai mass_general mass_gen
  kaiser kaiser_permanente sloan_kettering memorial_sloan_kettering md_anderson dana_farber beth_israel langone
  nyu_langone brigham_and_womens brigham ucla ucsf ucsd usc nyu upmc mgh bwh bidmc mskcc ohsu uab unc vumc stanford
  harvard yale emory vanderbilt baylor geisinger intermountain ochsner montefiore bellevue northwell northwestern sutter
  scripps tufts cornell weill_cornell walter_reed walgreens kroger safeway publix albertsons walmart home_depot costco rite_aid labcorp addenbrookes
  great_ormond_street moorfields papworth barts uclh royal_marsden john_radcliffe tesco asda sainsburys`;

/** Towns outside the census list: British and Irish ones, and the world's largest. */
export const TOWNS = `
  aberdeen aberystwyth ashford aylesbury ayr bangor barnet barnsley basildon basingstoke bedford belfast birkenhead
  blackburn blackpool bolton bournemouth bracknell bradford brighton bristol brixton bromley burnley camden canterbury
  cardiff carlisle chelmsford cheltenham chester chesterfield chichester colchester coventry crawley crewe croydon
  darlington derby derry doncaster dorset dublin dudley dumfries dundee ealing eastbourne edinburgh enfield essex
  exeter falkirk galway gateshead gillingham glasgow gloucester greenwich grimsby guildford hackney wandsworth halifax harrogate
  hartlepool hastings hereford hounslow huddersfield hull inverness ipswich islington kent kettering kilmarnock lambeth
  leeds leicester lewisham liverpool luton maidstone manchester middlesbrough milton_keynes newcastle newham
  northampton norwich nottingham oldham oxford peckham perth peterborough plymouth poole portsmouth preston rochdale
  romford rotherham salford salisbury scarborough scunthorpe sheffield shrewsbury solihull southampton southend
  southport southwark stevenage stirling stockport sunderland surrey sussex swansea swindon taunton telford torquay
  truro wakefield walsall warrington watford wigan winchester woking wolverhampton worthing wrexham york cornwall devon
  nyc manhattan brooklyn bronx harlem staten_island philly toronto vancouver montreal sydney melbourne auckland mumbai
  delhi karachi lahore dhaka beijing shanghai manila lagos accra nairobi cairo istanbul dubai warsaw madrid tijuana`;

/** Words that make a place of the name before them. */
export const PLACE_HEADS = `
  county parish township borough city heights hills falls springs beach valley creek lake park ridge grove hollow crest
  harbor harbour island bay estate apartments towers village reservation bridge point gap cottage mall airport station landing cross junction prairie`;

export const STREETS = `street avenue ave road rd boulevard blvd lane ln crescent terrace parkway pkwy highway hwy mews`;

export const STATE_CODES = `
  AL AK AZ AR CA CO CT DE DC FL GA HI ID IL IN IA KS KY LA ME MD MA MI MN MS MO MT NE NV NH NJ NM NY NC ND OH OK OR PA
  PR RI SC SD TN TX UT VT VA WA WV WI WY`;

export const STATE_CODES_THAT_ARE_WORDS = `
  in or me hi ok oh id md pa ms mi ct ca la co sc nc nd ga pr ar al de ne mo vt va ut sd ma`;

/** With a preposition after them, these are followed by a place. */
export const DWELLING = `
  live lives lived living reside resides residing resident move moved moving relocated born raised grew native based
  located hometown originally traveled travelled traveling travelling trip flew flown drove vacation holiday visiting
  staying stays home house flat hostel work works worked working employed job address town city village`;

export const SENDING = `admitted transferred presented discharged taken went sent transfer visit script goes referred`;

/** With "at" or "for" after them, these are followed by an employer or a school. */
export const WORKING = `works worked working employed job teaches taught volunteers studies studying student drives drove`;

/** With "at" after them, these are followed by a place of care. */
export const TREATED = `
  seen treated admitted followed hospitalized hospitalised delivered born evaluated operated listed recover recovering
  rehab surgery dialysis inpatient resident bed appt appointment labs bloods mri scan imaging`;

export const CONVEYED = `admitted readmitted transferred transfer discharged taken transported flown airlifted conveyed`;

/** What follows "seen at" or "works at" and names no place, though it may be someone's surname. */
export const NOWHERE = `
  home work night nights day days noon midnight morning evening time times last next least first rest bedside baseline
  birth term age present length risk level site base end start once week weeks wk month months year years hour hours
  room floor bed desk front back side left right low high full half short long many several about approx approximately
  local outside other another same walk follow triage theatre scene light height pace
  one two three four five six seven eight nine ten eleven twelve`;
