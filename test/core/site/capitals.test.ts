import { expect, it } from 'vitest';
import { withoutListCapitals } from '../../../server/src/core/site/capitals';
import { parseAbbreviationList } from '../../../server/src/host/abbreviation-list';
import { openModel } from '../../../server/src/host/model-folder';

const model = openModel();

function check(expansions: string[], expected = expansions) {
  const list = parseAbbreviationList(`short\tlong\n${expansions.map((text) => `ZQ\t${text}`).join('\n')}`, 'list.tsv');
  expect(withoutListCapitals(list, model).entries.map(({ expansion }) => expansion)).toEqual(expected);
}

it.each([
  ['Hypertension', 'hypertension'],
  ['Shortness Of Breath', 'shortness of breath'],
  ['CHEST PAIN', 'chest pain'],
  ['VITAMIN A', 'vitamin A'],
  ['Hepatitis B virus', 'hepatitis B virus'],
  ['Left MCA infarct', 'left MCA infarct'],
  ['Non-Weight-Bearing', 'non-weight-bearing'],
])('imports %s as it reads in a sentence', (listed, expected) => check([listed], [expected]));

it.each(['Riverside Annex', "Crohn's disease", 'Glasgow Coma Scale', 'Zorblefax Ward', 'HIV TEST', 'McBurney point'])(
  'keeps the capitals of %s',
  (name) => check([name]),
);

it('trusts the capitals of a list that is otherwise in lower case', () => check(['chest pain', 'Green Room']));
