import { randomUUID } from 'node:crypto';
import type { CallInput, CallName } from '#shared/api/table';
import type { ClaimStatus } from '#shared/claims/status';
import { CARD, TRON_ADDRESS } from '../../service/support/claims';
import { credentialsOf, type DemoAccount, type Office } from './office';

const REASON = { reason: 'A sample' };

type Variant = 'overpaid' | 'frozen' | 'refund_unaddressed' | 'bring_cash' | 'collect_cash';

/** One claim of the demo customer in every status, and in the states that a status alone does not tell. */
async function placeClaims(office: Office): Promise<Record<ClaimStatus | Variant, string>> {
  const place = async (typed = '1000', from = 'USDTTRC20', to = 'SBERRUB') => {
    const { give, get } = await office.call(
      'calculator.quote',
      { body: { from, to, give: typed } },
      'customer',
    );
    const payout = to === 'SBERRUB' ? { account: CARD } : undefined;
    const body = { from, to, give, get, payout, email: credentialsOf('customer').email };
    return (await office.call('claims.place', { body }, 'customer')).uuid;
  };
  const step = (account: DemoAccount, name: CallName, body?: object) => (uuid: string) =>
    office.call(name, { params: { uuid }, body } as CallInput<CallName>, account);
  const receive = (amount = '1000') => step('cashier', 'desk.receive', { amount, reference: randomUUID() });
  const receiveInFull = async (uuid: string) =>
    receive((await office.call('claims.get', { params: { uuid } })).give)(uuid);
  const payOut = () => step('cashier', 'desk.payOut', { reference: randomUUID().slice(0, 8) });
  const askBack = step('customer', 'claims.requestRefund', { account: TRON_ADDRESS });
  const after = async (placed: Promise<string>, ...steps: ((uuid: string) => Promise<unknown>)[]) => {
    const uuid = await placed;
    for (const take of steps) await take(uuid);
    return uuid;
  };
  const allow = (claimTtlSeconds: number) =>
    office.call('office.changeSettings', { body: { claimTtlSeconds } }, 'manager');

  await allow(1);
  const expired = await place();
  await allow(3600);
  return {
    completed: await after(place(), receive(), payOut()),
    reversed: await after(place(), receive(), payOut(), step('manager', 'office.reverse', REASON)),
    cancelled: await after(place(), step('customer', 'claims.cancel')),
    refunded: await after(
      place(),
      receive('900'),
      askBack,
      step('cashier', 'desk.refund', { account: TRON_ADDRESS, reference: 'R-1' }),
    ),
    refund_due: await after(place(), receive('900'), askBack),
    refund_unaddressed: await after(
      place('48000'),
      receive('48000'),
      step('cashier', 'desk.rejectCheck', REASON),
    ),
    needs_decision: await after(place(), receive('900')),
    overpaid: await after(place(), receive('1250')),
    received: await after(place(), receive()),
    frozen: await after(place(), receive(), step('manager', 'office.freeze', REASON)),
    collect_cash: await after(place('1000', 'USDTTRC20', 'CASHRUB'), receiveInFull),
    verification: await after(place('48000'), receive('48000')),
    paid_reported: await after(place(), step('customer', 'claims.reportPaid')),
    bring_cash: await place('93000', 'CASHRUB', 'CASHUSD'),
    awaiting_payment: await place(),
    expired,
  };
}

/** Gives the demo office something to show on every page. */
export async function addSamples(office: Office) {
  const till = (await office.call('desk.tills', {}, 'cashier'))[0]!;
  const opening = { tillId: till.id, counts: till.balances };
  const shift = await office.call('desk.openShift', { body: opening }, 'cashier');
  const claims = await placeClaims(office);
  const branch = { name: 'Airport', address: 'Terminal B', timeZone: 'Europe/Moscow', hours: '06:00–23:00' };
  await office.call('office.addBranch', { body: branch }, 'manager');
  const stray = { currency: 'SBERRUB', amount: '15000', reference: 'IN-1' };
  await office.call('desk.recordUnmatched', { body: stray }, 'cashier');
  const article = (await office.call('office.news', { query: {} }, 'manager')).results[0]!;
  return { claims, shift, article };
}

export type Samples = Awaited<ReturnType<typeof addSamples>>;
