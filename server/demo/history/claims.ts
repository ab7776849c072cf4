import Big from 'big.js';
import { toDecimal, toMinor } from '#shared/money/amount';
import { quote } from '#shared/rates/pricing';
import type { Pair } from '#shared/rates/schemas';
import { currencyOf } from '../../catalogue/currencies';
import { placeClaim } from '../../checkout/place';
import { asOwner, asStaff } from '../../claims/actor';
import { receive } from '../../claims/payments';
import { payOut } from '../../claims/settle';
import { takeStep } from '../../claims/steps';
import type { ClaimRow } from '../../claims/tables';
import type { Caller, User } from '../../http/caller';
import { reliefFor } from '../../loyalty/relief';
import type { CurrencyRow } from '../../office/office';
import type { Tx } from '../../office/transact';
import { observe } from '../../payments/observe';
import { presentQuote, priceAsked } from '../../rates/prices';
import { Refusal } from '../../refusal';
import { paymentFor } from '../payment';
import type { Story } from './story';

/** Well-formed, and nobody's: test numbers, and addresses that were made with no key. */
const payoutAccounts: Record<string, string> = {
  SBERRUB: '2200000000000079',
  SBPRUB: '+79000000017',
  USDTTRC20: 'TWHdzxwX6144Btjk1hvrRcVdiagwvUHika',
  USDTERC20: `0x${'de'.repeat(20)}`,
  ETH: `0x${'de'.repeat(20)}`,
};

/** The one currency whose bank reports its payments. Cashiers record the others'. */
const REPORTED = 'SBPRUB';

export interface Wish extends Pair {
  /** About how much it is worth, in roubles. */
  worth: number;
  /** A guest, if left out. */
  user?: User;
  branchId?: number;
}

/** Cash is round. A transfer never is, so that no newcomer's round payment is taken for it. */
function sumOf(story: Story, { kind, asset, bookRate, scale }: CurrencyRow, worth: number): bigint {
  const units = new Big(worth).div(bookRate);
  if (kind === 'cash') return toMinor(units.round(-2).toFixed(), scale);
  const decimals = asset === 'BTC' || asset === 'ETH' ? 5 : 1;
  return toMinor(`${units.toFixed(decimals)}${story.between(1, 9)}`, scale);
}

function callerOf(user: User | undefined, customer: number): Caller {
  return {
    user: user ?? null,
    login: null,
    address: `192.0.2.${customer}`,
    device: '',
    deviceMark: undefined,
    language: customer % 3 === 0 ? 'en' : 'ru',
    claimSecret: undefined,
    chatSecret: undefined,
    idempotencyKey: undefined,
  };
}

export function place(story: Story, { worth, user, ...asked }: Wish): Promise<ClaimRow> {
  return story.step(async (tx) => {
    const customer = story.between(1, 24);
    const caller = callerOf(user, customer);
    const price = await priceAsked(tx, asked, (await reliefFor(tx, caller, asked)).relief);
    const { give, get } = presentQuote(price, quote(price, 'give', sumOf(story, price.from, worth)));
    const account = payoutAccounts[asked.to];
    return placeClaim(tx, story.installation, caller, {
      ...asked,
      give,
      get,
      email: user?.email ?? `demo-customer-${customer}@example.com`,
      payout: account ? { account } : null,
    });
  });
}

export function byOwner(tx: Tx, { uuid }: ClaimRow, action: 'cancel' | 'report-paid'): Promise<ClaimRow> {
  return takeStep(tx, uuid, asOwner(null), action);
}

export function takePayment(tx: Tx, claim: ClaimRow, cashier: User): Promise<unknown> {
  if (claim.from === REPORTED && claim.depositAccountId !== null)
    return observe(tx, claim.depositAccountId, [paymentFor(claim, tx.now)], 'api');
  const amount = toDecimal(claim.give, currencyOf(tx.office, claim.from).scale);
  const reference = claim.depositAccount === null ? undefined : `DEMO-IN-${claim.number}`;
  return receive(tx, claim.uuid, asStaff(cashier), { amount, reference });
}

/** A claim from its placing to its payout. */
export async function exchange(story: Story, wish: Wish, cashier: User): Promise<void> {
  const claim = await place(story, wish);
  await story.next((tx) => takePayment(tx, claim, cashier));
  const { uuid, number, pickupCode } = claim;
  const proof = pickupCode ? { pickupCode } : { reference: `DEMO-OUT-${number}` };
  const paid = await story.next((tx) => payOut(tx, uuid, asStaff(cashier), proof));
  if (paid instanceof Refusal) throw paid;
}
