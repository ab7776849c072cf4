import type { FrontInput, FrontOutput } from '#shared/bridge/front-table';
import { gatherCalculator } from '#shared/calculator/init';
import type { Direction } from '#shared/rates/schemas';
import { failedWith } from '#shared/visit/call-failure';
import { within } from '../deadline';
import type { Visit } from './visit';

/** A keychain that hangs must not hold up the first screen. */
const LOGIN_WAIT_MS = 500;

type Init = '/front-api/calculator/init';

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

export function calculatorInit(visit: Visit, asked: FrontInput<Init>): Promise<FrontOutput<Init>> {
  const { office } = visit;
  return gatherCalculator(
    { read: (name) => office.call(name), withOwnRate: (pair) => withOwnRate(visit, pair) },
    asked,
  );
}
