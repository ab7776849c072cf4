import type { FrontInput, FrontOutput } from '#shared/bridge/front-table';
import type { Direction } from '#shared/rates/schemas';
import { failedWith } from '../api/call-failure';
import { within } from '../deadline';
import type { Visit } from './visit';

/** A keychain that hangs must not hold up the first screen. */
const LOGIN_WAIT_MS = 500;

type Init = '/front-api/calculator/init';

/** The direction at the rate of whoever is signed in, with their discount. */
async function withOwnRate({ session, office }: Visit, pair: Direction): Promise<Direction> {
  await within(LOGIN_WAIT_MS, session.restored, () => {});
  if (session.state.status !== 'signed_in') return pair;
  try {
    return await office.call('calculator.course', { params: { from: pair.from, to: pair.to } });
  } catch (error) {
    // The login has just ended, or the direction has just closed. The calculator is for guests too.
    if (failedWith(error, 401, 404)) return pair;
    throw error;
  }
}

/** All that the calculator needs, in one go. */
export async function calculatorInit(
  visit: Visit,
  { from, to }: FrontInput<Init>,
): Promise<FrontOutput<Init>> {
  const { office } = visit;
  const rest = Promise.all([
    office.call('calculator.reserves'),
    office.call('calculator.settings'),
    office.call('calculator.tech'),
    office.call('calculator.chat'),
  ]);
  // When all fail together, the failure to report is that of the directions.
  rest.catch(() => {});
  const catalogue = await office.call('calculator.directions');
  const { directions } = catalogue;
  const asked = directions.find((one) => (from ?? one.from) === one.from && (to ?? one.to) === one.to);
  const chosen = asked ?? directions[0];
  const pair = chosen ? await withOwnRate(visit, chosen) : null;
  const [reserves, settings, tech, chat] = await rest;
  return { ...catalogue, reserves, settings, tech, chat, pair };
}
