import { anyContext } from './contexts';

const MODIFIER = 'Cap+!Function+!PersonVerb+!NewLine|EponymHead';

/** Whether a word names a disease, sign or instrument here, rather than a person or place. */
export const isEponym = anyContext(
  // Graves disease; the Pugh of Child-Pugh
  '[!OnlyGiven+OpensTerm]',
  '[OpensTerm] Hyphen? Possessive? Word+!CommonSurname',
  'OpensTerm Hyphen [Any]',
  'OpensTerm+Eponym+!Town|braxton [Any]',
  // ligament of Treitz
  'Anatomy of [Any]',
  // Kocher clamp; but in "Mary tests positive" the head is a verb.
  '[!OnlyGiven] EponymHead|Procedure',
  '[Any] EponymHead+!Anyones+!Plural|drain|catheter|tube|scissors|forceps|StrongEponymHead',
  // Tinel's sign; but Mary's procedure is her own, and so is Oluwaseun's.
  '[!OnlyGiven] Possessive EponymHead+!Anyones',
  '[!OnlyGiven+Eponym] Possessive EponymHead',
  // Crowe-Davis gag; Miami J collar; Weber and Rinne tests; Framingham Risk Score
  '[Any] Hyphen Word Hyphen? Cap? Possessive? EponymHead',
  '[!OnlyGiven] Initial EponymHead',
  '[Technical+!OnlyGiven] and Cap Possessive? EponymHead',
  `[!OnlyGiven] ${MODIFIER}|Upper+!Function ${MODIFIER}? ${MODIFIER}? Possessive? StrongEponymHead`,
  // Hinchey IV; Tanner 5; Berg 38/56; Lachman negative; Ki-67
  '[!CommonGiven] Roman Lower',
  '[Technical|Acronym] Hyphen? Roman',
  '[tanner] i|v|Digit',
  '[Technical] Digit !Word+!Hyphen|in|on|and|with',
  '[Technical+!OnlyGiven] Score !Word',
  '[Technical+!CommonGiven] Possessive? Result',
  '[Technical|Acronym] Hyphen Number',
  // Barrett's, with no noun after it
  '!at+!to+!Saint [Eponym] Possessive !Word|Function',
);
