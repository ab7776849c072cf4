import type { Account } from './accounts';
import type { Till } from './desk';
import { rules, type Office, type Person } from './office';
import {
  add,
  currencies,
  floor,
  multiply,
  objectionsTo,
  outsideLimits,
  quote,
  stepOf,
  written,
} from './prices';
import type { Code, Figures, Pair, Rates, Ratio } from './prices';
import { credit, reliefOf } from './rewards';
import { verdict } from './verdict';

export const UNPAID = ['awaiting_payment', 'paid_reported'];
export const FUNDED = ['needs_decision', 'received', 'refund_due'];
export const OPEN = [...UNPAID, ...FUNDED];

export interface Receipt {
  id: number;
  currency: Code;
  amount: bigint;
  transfer: number;
  reference: string;
  arrivedAt: number;
  till: Till | null;
  account?: Account;
  onTime: boolean;
}

export interface Claim extends Pair, Figures {
  names: { uuid: string; number: number; secret: string; pickupCode?: string };
  owner: Person;
  status: string;
  price: Rates & { fee: bigint };
  /** At the market prices of the moment when it was priced. */
  worth: Record<keyof Pair, Ratio>;
  relief: number;
  /** Whether the payout is set aside. */
  promised: boolean;
  /** It has been out of the unpaid statuses, and counts against its network address no more. */
  addressForgotten?: true;
  receipts: Receipt[];
  received: bigint;
  expiresAt: number;
  reportedAt?: number;
  cancelledAt?: number;
  decideBy: number;
  offer?: { get: bigint | null; until: number };
  takenBy?: Person;
  frozen: boolean;
  paidFrom: Till | null;
  depositAccount?: Account;
  payingAccount?: Account;
  /** In kopecks, at the prices of its payout. */
  margin?: bigint;
}

export function become(office: Office, claim: Claim, status: string) {
  if (status === claim.status) return;
  if (claim.status === 'completed') {
    credit(claim, -1n);
    office.books.undo(claim, claim.margin!);
  }
  if (status === 'completed') {
    credit(claim, 1n);
    claim.margin = office.books.exchange(claim);
  }
  claim.status = status;
  if (!UNPAID.includes(status)) claim.addressForgotten = true;
  claim.decideBy = office.now + rules.decisionTtlSeconds;
  if (!OPEN.includes(status) || status === 'refund_due') claim.promised = false;
  if (!['paid_reported', 'received', 'refund_due'].includes(status)) claim.takenBy = undefined;
  if (status !== 'needs_decision') claim.offer = undefined;
  if (OPEN.includes(status)) office.open.add(claim);
  else office.open.delete(claim);
}

export function passTime(office: Office, seconds: number) {
  office.now += seconds;
  for (const claim of office.open) {
    const grace = claim.status === 'paid_reported' ? rules.reportedTtlSeconds : 0;
    if (UNPAID.includes(claim.status) && office.now >= claim.expiresAt + grace)
      become(office, claim, 'expired');
    if (claim.status === 'needs_decision' && !claim.frozen && office.now >= claim.decideBy)
      become(office, claim, 'refund_due');
  }
}

export function shown({ status, from, to, give, get, received, frozen, offer }: Claim) {
  return {
    status,
    give: written(give, from),
    get: written(get, to),
    received: written(received, from),
    frozen,
    offer: offer ? { get: offer.get === null ? null : written(offer.get, to) } : null,
  };
}

/** What stands in the way of most actions on a claim. */
export function obstacles(claim: Claim, by: Person, statuses: string[]) {
  return {
    wrong_status: !statuses.includes(claim.status),
    claim_taken: claim.takenBy !== undefined && claim.takenBy !== by,
    claim_frozen: claim.frozen,
  };
}

/** A verdict whose reply is the claim. */
export function onClaim(claim: Claim, objections: Record<string, boolean>, change: (reply: any) => unknown) {
  return verdict(objections, (reply) => {
    change(reply);
    return shown(claim);
  });
}

export function place(office: Office, owner: Person, order: Pair & Figures, withCode: boolean) {
  const relief = reliefOf(owner, withCode);
  const price = office.price(order, relief);
  const unpaid = [...office.open].filter(({ status }) => UNPAID.includes(status));
  const heldBy = (claims: Claim[]) =>
    claims.reduce((total, { to, get }) => total + (to === order.to ? get : 0n), 0n);
  const held = heldBy(unpaid);
  const own = unpaid.filter((claim) => claim.owner === owner);
  // Everyone calls from one address.
  const ofAddress = unpaid.filter(({ addressForgotten }) => !addressForgotten);
  const share = (percent: number) => office.balance(order.to) * BigInt(percent);
  const objections = {
    ...objectionsTo(price, order),
    too_many_open_claims:
      own.length >= rules.openClaimsPerCustomer ||
      [own, ofAddress]
        .map(heldBy)
        .some((sum) => sum > 0n && sum * 100n >= share(rules.unpaidPercentPerAddress)),
    insufficient_reserve:
      order.get > office.available(order.to) ||
      (currencies[order.to].cash && (held + order.get) * 100n > share(rules.bookableCashPercent)),
  };
  return verdict(objections, ({ uuid, number, secret, pickupCode }) => {
    const ttl = currencies[order.from].cash ? rules.visitTtlSeconds : rules.claimTtlSeconds;
    const rivals = office.claims.filter(
      ({ give, received, expiresAt }) =>
        give === order.give && received === 0n && expiresAt >= office.now - 86_400,
    );
    const claim: Claim = {
      ...order,
      names: { uuid, number, secret, pickupCode },
      owner,
      status: 'awaiting_payment',
      price: { ...stepOf(price, order), fee: price.fee },
      worth: office.worth(order),
      relief,
      promised: true,
      receipts: [],
      received: 0n,
      expiresAt: office.now + ttl,
      decideBy: Infinity,
      frozen: false,
      paidFrom: null,
      depositAccount: office.accounts[order.from].nextInTurn(
        rivals.map(({ depositAccount }) => depositAccount),
      ),
    };
    office.claims.push(claim);
    office.open.add(claim);
    return { ...shown(claim), expiresAt: new Date(claim.expiresAt * 1000).toISOString() };
  });
}

/** The fixed rate covers what came on time, up to the claimed sum. */
export function covered({ receipts, give }: Claim) {
  const onTime = receipts.reduce((total, receipt) => total + (receipt.onTime ? receipt.amount : 0n), 0n);
  return onTime < give ? onTime : give;
}

/** At the tier that all that came in reaches. */
function currentPrice(office: Office, claim: Claim) {
  const price = office.price(claim, claim.relief);
  const { base, offered } = stepOf(price, { ...quote(price, 'give', claim.received), give: claim.received });
  return { ...price, base, offered };
}

export function offerNow(office: Office, claim: Claim) {
  const current = currentPrice(office, claim);
  const rest = claim.received - covered(claim);
  const value = add(
    multiply([covered(claim), 1n], claim.price.offered),
    multiply([rest, 1n], current.offered),
  );
  const get = floor(add(value, [-claim.price.fee, 1n]), currencies[claim.to].step);
  const possible = get > 0n && (rest === 0n || current.enabled);
  return { get: possible ? get : null, until: office.now + rules.claimTtlSeconds };
}

function liveOffer(office: Office, claim: Claim) {
  return claim.offer && claim.offer.until <= office.now ? offerNow(office, claim) : claim.offer;
}

export function read(office: Office, claim: Claim) {
  return onClaim(claim, {}, () => (claim.offer = liveOffer(office, claim)));
}

export function accept(office: Office, claim: Claim, by: Person, seen: bigint | undefined) {
  const offer = liveOffer(office, claim);
  const get = offer?.get ?? null;
  const current = currentPrice(office, claim);
  const objections = {
    ...obstacles(claim, by, ['needs_decision']),
    no_offer: get === null,
    outside_limits: outsideLimits(current, claim.received),
    insufficient_reserve: (get ?? 1n) > office.available(claim.to) + (claim.promised ? claim.get : 0n),
  };
  // The refusal shows the customer the fresh offer, which therefore stands.
  const changed = !Object.values(objections).includes(true) && get !== (seen ?? claim.offer!.get);
  if (changed) claim.offer = offer;

  return onClaim(claim, { ...objections, rate_changed: changed }, () => {
    const { price, received } = claim;
    if (covered(claim) < received) {
      const [fixed, rest] = [covered(claim), received - covered(claim)];
      const atBase = add(multiply([fixed, 1n], price.base), multiply([rest, 1n], current.base));
      const blended = fixed === 0n ? current.base : ([floor(atBase), received] as const);
      const base = current.enabled ? blended : price.base;
      claim.price = { ...price, base, offered: [get! + price.fee, received] };
    }
    for (const receipt of claim.receipts) receipt.onTime = true;
    Object.assign(claim, { give: received, get, promised: true, worth: office.worth(claim) });
    become(office, claim, 'received');
  });
}

export function reportPaid(office: Office, claim: Claim) {
  return onClaim(claim, { wrong_status: claim.status !== 'awaiting_payment' }, () => {
    claim.reportedAt ??= office.now;
    become(office, claim, 'paid_reported');
  });
}

export function cancel(office: Office, claim: Claim, by: Person) {
  return onClaim(claim, obstacles(claim, by, UNPAID), () => {
    claim.cancelledAt ??= office.now;
    become(office, claim, 'cancelled');
  });
}

/** `shown` has each claim with the status that staff saw. */
export function releaseUnpaid(office: Office, shown: (readonly [Claim, string])[]) {
  return verdict({}, () => {
    const released = shown
      .filter(([claim, status]) => claim.status === status && !claim.takenBy && !claim.frozen)
      .map(([claim]) => claim);
    for (const claim of released) {
      claim.cancelledAt ??= office.now;
      become(office, claim, 'cancelled');
    }
    return { released: released.map(({ names }) => names.number) };
  });
}

export function requestRefund(office: Office, claim: Claim, by: Person) {
  return onClaim(claim, obstacles(claim, by, ['needs_decision', 'received']), () =>
    become(office, claim, 'refund_due'),
  );
}

export function take(claim: Claim, by: Person) {
  return onClaim(claim, obstacles(claim, by, OPEN), () => (claim.takenBy = by));
}

export function release(claim: Claim, by: Person) {
  const { wrong_status, claim_taken } = obstacles(claim, by, OPEN);
  const objections = { wrong_status, claim_taken: claim_taken && by.role !== 'manager' };
  return onClaim(claim, objections, () => (claim.takenBy = undefined));
}

export function freeze(claim: Claim, by: Person) {
  return onClaim(claim, obstacles(claim, by, OPEN), () => (claim.frozen = true));
}

export function unfreeze(office: Office, claim: Claim) {
  return onClaim(claim, {}, () => {
    if (claim.frozen) claim.decideBy = office.now + rules.decisionTtlSeconds;
    claim.frozen = false;
  });
}
