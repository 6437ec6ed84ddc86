import { anyContext } from './contexts';

const RARE = '!Common+!Given+!Initial';
const DRUG = 'Brand+!Name+!Everyday|Medical+!Name';
const THING = 'Cap+!Opening';
const NOT_PEOPLE = '!Household+!Relation+!Role+!PersonVerb';

/** Whether capitalised words with no sign of a person about them are a drug, a device or its maker. */
export const isProduct = anyContext(
  `[${RARE}] Number? Dosing`,
  `Prescribing [${RARE}]`,
  `[${RARE}] was Prescribing !Word`,
  `medications|medication|meds|allergies|implants|rx|dh|manufacturer : [${RARE}]`,
  `${DRUG} ,|and|or and|or? [${RARE}]`,
  `[${RARE}] ,|and|or and|or? ${DRUG}`,
  // A person's name takes no article and no size, and describes no noun.
  `a|an|our|each|another|french|fr|mm|cm|gauge [${THING}] ${NOT_PEOPLE}`,
  `the [${THING}] Word+${NOT_PEOPLE}`,
  `a|an|the|mm|cm [Caseless+!CommonGiven] Word+${NOT_PEOPLE}`,
  `#|- Number [Cap] ${NOT_PEOPLE}`,
  `[${THING}+Everyday] Lower+!Function+${NOT_PEOPLE}+Noun`,
  `!Verb [${THING}+!Given+!CommonSurname] Lower+!Function+${NOT_PEOPLE}+Noun`,
);
