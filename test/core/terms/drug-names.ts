/** Model-written: recent drugs, brands, and pairs that look alike. Most are in none of the model's word lists. */
export const DRUG_NAMES = `
  apixaban edoxaban betrixaban rivaroxaban dabigatran ticagrelor cangrelor prasugrel vorapaxar sacubitril vericiguat
  riociguat mavacamten finerenone empagliflozin dapagliflozin canagliflozin ertugliflozin sotagliflozin bexagliflozin
  semaglutide tirzepatide dulaglutide lixisenatide linagliptin alogliptin degludec glulisine inclisiran evolocumab
  alirocumab bempedoic pitavastatin esketamine arketamine escitalopram eszopiclone eslicarbazepine esomeprazole
  dexlansoprazole desvenlafaxine desloratadine levocetirizine levalbuterol arformoterol armodafinil brexpiprazole
  cariprazine lumateperone lurasidone vilazodone vortioxetine zuranolone brexanolone lemborexant suvorexant
  brivaracetam cenobamate perampanel clobazam clonazolam etizolam remimazolam ubrogepant rimegepant atogepant lasmiditan
  erenumab lecanemab donanemab pembrolizumab nivolumab cemiplimab osimertinib ibrutinib acalabrutinib zanubrutinib
  upadacitinib baricitinib tofacitinib ritlecitinib dupilumab tezepelumab risankizumab guselkumab remdesivir
  molnupiravir nirmatrelvir baloxavir bictegravir cabotegravir doravirine letermovir maribavir cefiderocol ceftaroline
  ceftolozane cefditoren cefprozil cefadroxil cefradine cefalexin cefalotin delafloxacin ozenoxacin omadacycline
  eravacycline sarecycline tedizolid plazomicin dalbavancin oritavancin rezafungin isavuconazole vonoprazan
  hydralazine hydroxyzine prednisone prednisolone chlorpromazine chlorpropamide clomiphene clomipramine cycloserine
  cyclosporine ciclosporin daunorubicin doxorubicin dobutamine dopamine glipizide glyburide gliclazide glimepiride
  nicardipine nifedipine nimodipine tolazamide tolbutamide vinblastine vincristine quinine quinidine metyrosine
  metyrapone sulfadiazine sulfasalazine tiagabine tizanidine trazodone tramadol lamivudine lamotrigine azacitidine
  valacyclovir valaciclovir aciclovir amfetamine beclometasone bendroflumethiazide colecalciferol colestyramine
  indometacin levomepromazine chlorphenamine flucloxacillin dihydrocodeine nicorandil lercanidipine carbocisteine
  Eliquis Xarelto Pradaxa Savaysa Brilinta Brintellix Trintellix Entresto Jardiance Farxiga Forxiga Invokana Ozempic
  Wegovy Mounjaro Zepbound Rybelsus Trulicity Victoza Saxenda Januvia Janumet Jantoven Tradjenta Tresiba Toujeo Lantus
  Latuda Levemir Humalog Humulin Novolog Novolin Admelog Basaglar Repatha Praluent Celexa Celebrex Cerebyx Zyprexa
  Zyrtec Zantac Xanax Lamictal Lamisil Keppra Kaletra Keflex Klonopin Lunesta Neulasta Paxil Plavix Paxlovid Prozac
  Prograf Prilosec Protonix Provera Proscar Seroquel Serzone Sinequan Singulair Topamax Toprol Wellbutrin Vraylar
  Rexulti Abilify Caplyta Spravato Belsomra Dayvigo Nurtec Ubrelvy Aimovig Emgality Keytruda Opdivo Tagrisso Imbruvica
  Rinvoq Skyrizi Dupixent Humira Stelara Tremfya Cosentyx Taltz Otezla Biktarvy Descovy Truvada Trelegy Breztri
  Symbicort Spiriva Advair Advicor Adderall Inderal Vyvanse Concerta Focalin Strattera Intuniv Lyrica Cymbalta Effexor
  Pristiq Allegra Viagra Cialis Flomax Flonase Fosamax Prolia Evenity Restasis Restoril Risperdal Requip Sustiva
  Relistor Renagel Renvela Sensipar Procardia Cardizem Cardene Cardura Coreg Corlanor Lasix Luvox Losec Lovenox Arixtra
  Alimta Avastin Herceptin Tarceva Votrient Sutent Revlimid Velcade Provigil Nuvigil Ambien Sonata Suboxone Sublocade
  Vivitrol Chantix Champix Calpol Gaviscon Movicol Laxido Oramorph Zapain Fostair Clenil Seretide Ventolin Augmentin
  Tazocin Rocephin Zosyn Unasyn Cubicin Zyvox Dificid Xifaxan Linzess Motegrity Amitiza Creon Pentasa Lialda Entyvio
  Patanol Pataday Premarin Prempro Estrace Evista Mirena Kyleena Nexplanon Nexium Pepcid Reglan Zofran Emend Marinol`
  .trim()
  .split(/\s+/);
