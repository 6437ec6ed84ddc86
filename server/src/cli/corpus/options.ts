import { InvalidArgumentError, Option } from 'commander';

function seedNumber(value: string): number {
  if (!/^\d{1,9}$/.test(value)) throw new InvalidArgumentError('Expected a whole number of at most nine digits.');
  return Number(value);
}

/** No input has this ending, so a chart cannot replace one. */
function svgPath(value: string): string {
  if (!/\.svg$/i.test(value)) throw new InvalidArgumentError('Expected a name that ends in .svg.');
  return value;
}

export const seedOption = (): Option =>
  new Option('--seed <n>', 'the same seed gives the same result').argParser(seedNumber).default(1);

export const chartOption = (): Option => new Option('--chart <file.svg>', 'draw a chart too').argParser(svgPath);
