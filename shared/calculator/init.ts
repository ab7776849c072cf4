import type { CallReply } from '../api/table';
import type { FrontInput, FrontOutput } from '../bridge/front-table';
import type { Direction } from '../rates/schemas';

type Init = '/front-api/calculator/init';
type Part = `calculator.${'directions' | 'reserves' | 'settings' | 'tech' | 'chat'}`;

export interface CalculatorSource {
  read: <N extends Part>(name: N) => Promise<CallReply<N>>;
  /** The direction at the rate of whoever is signed in, with their discount. */
  withOwnRate: (pair: Direction) => Promise<Direction>;
}

/** All that the calculator needs, in one go. */
export async function gatherCalculator(
  { read, withOwnRate }: CalculatorSource,
  { from, to }: FrontInput<Init>,
): Promise<FrontOutput<Init>> {
  const rest = Promise.all([
    read('calculator.reserves'),
    read('calculator.settings'),
    read('calculator.tech'),
    read('calculator.chat'),
  ]);
  // When all fail together, the failure to report is that of the directions.
  rest.catch(() => {});
  const catalogue = await read('calculator.directions');
  const { directions } = catalogue;
  const asked = directions.find((one) => (from ?? one.from) === one.from && (to ?? one.to) === one.to);
  const chosen = asked ?? directions[0];
  const pair = chosen ? await withOwnRate(chosen) : null;
  const [reserves, settings, tech, chat] = await rest;
  return { ...catalogue, reserves, settings, tech, chat, pair };
}
