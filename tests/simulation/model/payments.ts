import type { Account } from './accounts';
import { become, covered, FUNDED, obstacles, offerNow, onClaim, type Claim, type Receipt } from './claims';
import type { Till } from './desk';
import type { Office, Person } from './office';
import { currencies, written, type Code } from './prices';
import { verdict } from './verdict';

const ENDED = ['completed', 'refunded', 'reversed'];

export interface Payment {
  currency: Code;
  amount: bigint;
  /** Which transfer it is, however `reference` spells that. */
  transfer: number;
  reference: string;
  arrivedAt?: number;
  account?: Account;
}

const keyOf = ({ currency, transfer }: Payment) => `${currency} ${transfer}`;

/** Cash goes back through the till that it went through, which needs an open shift. */
const isShut = (till: Till | null) => till !== null && !till.shift;

function judge(office: Office, claim: Claim) {
  claim.received = claim.receipts.reduce((total, { amount }) => total + amount, 0n);
  if (claim.received === 0n) {
    const stands = claim.promised && office.now < claim.expiresAt;
    return become(office, claim, stands ? 'awaiting_payment' : 'expired');
  }
  if (claim.status === 'refund_due') return;
  if (claim.promised && claim.received === claim.give && covered(claim) === claim.give)
    return become(office, claim, 'received');
  become(office, claim, 'needs_decision');
  claim.offer = offerNow(office, claim);
}

function attach(office: Office, claim: Claim, receipt: Receipt) {
  receipt.onTime = receipt.arrivedAt < Math.min(claim.expiresAt, claim.cancelledAt ?? Infinity);
  claim.receipts.push(receipt);
  judge(office, claim);
}

function objectionsToTaking(office: Office, by: Person, payment: Payment) {
  return {
    no_open_shift: office.counter(by, payment.currency) === undefined,
    duplicate_reference: office.references.has(keyOf(payment)),
  };
}

function takeIn(office: Office, by: Person, payment: Payment, id: number, presumedAt = office.now): Receipt {
  const till = office.counter(by, payment.currency) ?? null;
  office.references.add(keyOf(payment));
  const { account = office.accountFor(payment.currency, payment.amount) } = payment;
  office.settle(till, payment.currency, payment.amount, account);
  return { ...payment, id, till, account, arrivedAt: payment.arrivedAt ?? presumedAt, onTime: false };
}

function undo(office: Office, receipt: Receipt) {
  office.references.delete(keyOf(receipt));
  office.settle(receipt.till, receipt.currency, -receipt.amount, receipt.account);
}

function sendBack(office: Office, by: Person, { currency, account }: Receipt, amount: bigint) {
  office.settle(
    office.counter(by, currency) ?? null,
    currency,
    -amount,
    office.accountFor(currency, -amount, account),
  );
}

function objectionsToPaying(office: Office, by: Person, code: Code, amount: bigint) {
  const till = office.counter(by, code);
  return {
    no_open_shift: till === undefined,
    insufficient_reserve: Boolean(till && amount > till.cash[code]),
  };
}

export function receive(office: Office, claim: Claim, by: Person, payment: Payment) {
  const { claim_taken } = obstacles(claim, by, []);
  return onClaim(claim, { claim_taken, ...objectionsToTaking(office, by, payment) }, ({ receipts }) => {
    const reported = claim.status === 'paid_reported' && !currencies[claim.from].cash;
    const { id } = receipts.findLast(({ reference }: Payment) => reference === payment.reference);
    const receipt = takeIn(
      office,
      by,
      { account: claim.depositAccount, ...payment },
      id,
      reported ? claim.reportedAt : undefined,
    );
    if (ENDED.includes(claim.status)) office.unmatched.add(receipt);
    else attach(office, claim, receipt);
  });
}

export function voidReceipt(office: Office, claim: Claim, by: Person, receipt: Receipt) {
  const objections = {
    ...obstacles(claim, by, FUNDED),
    claim_frozen: false,
    invalid: !claim.receipts.includes(receipt),
    no_open_shift: isShut(receipt.till),
  };
  return onClaim(claim, objections, () => {
    undo(office, receipt);
    claim.receipts = claim.receipts.filter((other) => other !== receipt);
    judge(office, claim);
  });
}

export function payOut(office: Office, claim: Claim, by: Person, seen: bigint) {
  const objections = {
    ...obstacles(claim, by, ['received']),
    ...objectionsToPaying(office, by, claim.to, claim.get),
    details_changed: seen !== claim.get,
  };
  return onClaim(claim, objections, () => {
    claim.paidFrom = office.counter(by, claim.to) ?? null;
    claim.payingAccount = office.accountFor(claim.to, -claim.get);
    office.settle(claim.paidFrom, claim.to, -claim.get, claim.payingAccount);
    become(office, claim, 'completed');
  });
}

export function refund(office: Office, claim: Claim, by: Person) {
  const objections = {
    ...obstacles(claim, by, ['refund_due']),
    ...objectionsToPaying(office, by, claim.from, claim.received),
  };
  return onClaim(claim, objections, () => {
    const [first] = claim.receipts.toSorted((a, b) => a.id - b.id);
    sendBack(office, by, first!, claim.received);
    become(office, claim, 'refunded');
  });
}

export function bounce(office: Office, claim: Claim) {
  return onClaim(claim, { wrong_status: claim.status !== 'completed' || currencies[claim.to].cash }, () => {
    office.settle(null, claim.to, claim.get, claim.payingAccount);
    claim.promised = true;
    become(office, claim, 'received');
  });
}

export function reverse(office: Office, claim: Claim) {
  const objections = {
    wrong_status: claim.status !== 'completed',
    no_open_shift: [claim.paidFrom, ...claim.receipts.map(({ till }) => till)].some(isShut),
  };
  return onClaim(claim, objections, () => {
    office.settle(claim.paidFrom, claim.to, claim.get, claim.payingAccount);
    for (const receipt of claim.receipts) undo(office, receipt);
    become(office, claim, 'reversed');
  });
}

export function recordUnmatched(office: Office, by: Person, payment: Payment) {
  return verdict(objectionsToTaking(office, by, payment), ({ id }) => {
    office.unmatched.add(takeIn(office, by, payment, id));
    return { state: 'unmatched', amount: written(payment.amount, payment.currency) };
  });
}

export function attachUnmatched(office: Office, receipt: Receipt, claim: Claim, by: Person) {
  const objections = {
    wrong_status: !office.unmatched.has(receipt) || ENDED.includes(claim.status),
    claim_taken: obstacles(claim, by, []).claim_taken,
    invalid: receipt.currency !== claim.from,
  };
  return verdict(objections, () => {
    office.unmatched.delete(receipt);
    attach(office, claim, receipt);
    return { state: 'attached' };
  });
}

export function refundUnmatched(office: Office, receipt: Receipt, by: Person) {
  const objections = {
    wrong_status: !office.unmatched.has(receipt),
    ...objectionsToPaying(office, by, receipt.currency, receipt.amount),
  };
  return verdict(objections, () => {
    office.unmatched.delete(receipt);
    sendBack(office, by, receipt, receipt.amount);
    return { state: 'refunded' };
  });
}
