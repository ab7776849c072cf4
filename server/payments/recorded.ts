import type { LedgerKind } from '#shared/ledger/kinds';
import { idIn, type LedgerSubject } from '#shared/ledger/subjects';
import { abs } from '#shared/money/amount';
import type { Explanation, LineDirection } from '#shared/payments/lines';
import { namesHash, transferKeyOf } from '#shared/requisites/transfer';
import { accountsOf } from '../catalogue/money-accounts';
import type { ClaimRow } from '../claims/tables';
import { DAY_SECONDS, HOUR_SECONDS, secondsBetween, type Time } from '../clock';
import { moneyAccount, moneyAccountIdOf } from '../ledger/accounts';
import type { MoneyAccountRow } from '../office/office';
import type { View } from '../office/transact';
import { compareAccounts, comparePayers, type Likeness } from './parties';
import { earlier, spanOf, type Reading } from './reading';

type Party = Pick<ClaimRow, 'payerName' | 'payerAccount'> & { address: string | null };

/** Money that the books say has moved, and that no line has shown yet. */
export interface Recorded {
  transactionId: number;
  subject: LedgerSubject;
  at: Time;
  direction: LineDirection;
  amount: bigint;
  /** Null where the books name none. */
  accountId: number | null;
  explanation: Explanation;
  claimNumber: number | null;
  /** The reference that staff typed, in its one spelling. */
  key: string | null;
  /** Who was to pay it or, going out, where it was sent. */
  party: Party;
  /** A payout that was taken back, or its return. It has either bounced or never happened, and only a person knows which. */
  takenBack: boolean;
  /** Its line was dropped, so a transfer with another hash may have taken that one's place. */
  lost: boolean;
}

/** Staff record money within this long of its moving. */
export const RECORDING_SECONDS = 7 * DAY_SECONDS;

/** The kinds of transaction that a bank or a chain shows. */
const explanationOf: Partial<Record<LedgerKind, Explanation>> = {
  receipt: 'unmatched',
  payout: 'payout',
  refund: 'refund',
  withdrawal: 'withdrawal',
  adjustment: 'owner',
  transfer: 'transfer',
  restock: 'transfer',
  expense: 'cost',
  payout_fee: 'cost',
};

const NOBODY: Party = { payerName: null, payerAccount: null, address: null };

type Particulars = Pick<Recorded, 'claimNumber' | 'key' | 'party'> & Partial<Recorded>;

/** What the claims and their payments add to the ledger's word. */
async function particularsOf(
  { db }: View,
  subjects: LedgerSubject[],
): Promise<(subject: LedgerSubject, direction: LineDirection, explanation: Explanation) => Particulars> {
  const ids = (kind: 'receipt' | 'claim'): number[] => [
    0,
    ...subjects.flatMap((one) => idIn(one, kind) ?? []),
  ];
  const payments = await db.selectFrom('receipts').selectAll().where('id', 'in', ids('receipt')).execute();
  const claims = await db
    .selectFrom('claims')
    .select(['number', 'settlementReference', 'payerName', 'payerAccount', 'payoutAccount', 'refundAccount'])
    .where('number', 'in', [...ids('claim'), ...payments.flatMap(({ claimNumber }) => claimNumber ?? [])])
    .execute();
  const paymentsById = new Map(payments.map((payment) => [payment.id, payment]));
  const claimsByNumber = new Map(claims.map((claim) => [claim.number, claim]));
  return (subject, direction, explanation) => {
    const payment = paymentsById.get(idIn(subject, 'receipt') ?? 0);
    const claimNumber = payment?.claimNumber ?? idIn(subject, 'claim');
    const claim = claimsByNumber.get(claimNumber ?? 0);
    if (payment && direction === 'in') {
      const party = {
        ...NOBODY,
        payerName: claim?.payerName ?? null,
        payerAccount: claim?.payerAccount ?? null,
      };
      return {
        claimNumber,
        key: payment.transferKey,
        party,
        explanation: payment.state === 'attached' ? 'claim' : 'unmatched',
      };
    }
    const proof = payment ? payment.refundReference : claim?.settlementReference;
    const address = explanation === 'payout' ? claim?.payoutAccount : (payment ?? claim)?.refundAccount;
    return {
      claimNumber,
      key: proof ? transferKeyOf(proof) : null,
      party: { ...NOBODY, address: address ?? null },
    };
  };
}

type Wanted =
  | { amounts: bigint[]; span: [Time, Time] }
  | { subjects: LedgerSubject[] }
  | { transactionId: number };

/** A busy account's most common sums, over the days of one batch of lines. */
const MOST_RECORDS = 10_000;

/** On any account of the currency, since a cashier may have named the wrong one. */
export async function findRecorded(view: View, currency: string, wanted: Wanted): Promise<Recorded[]> {
  const accounts = [null, ...accountsOf(view.office, currency).map(({ id }) => id)].map(moneyAccount);
  const all = view.db
    .selectFrom('entries')
    .innerJoin('transactions as made', 'made.id', 'entries.transactionId')
    .leftJoin('transactions as reversal', 'reversal.reverses', 'made.id')
    .leftJoin('transactions as original', 'original.id', 'made.reverses')
    .select([
      'entries.transactionId',
      'entries.account',
      'entries.amount',
      'made.subject',
      'made.at',
      'made.kind',
    ])
    .select(['reversal.id as reversalId', 'original.kind as reversedKind'])
    .select((eb) =>
      eb
        .selectFrom('paymentLines as gone')
        .select('gone.id')
        .whereRef('gone.transactionId', '=', 'made.id')
        .where('gone.state', '=', 'dropped')
        .limit(1)
        .as('droppedId'),
    )
    .where('entries.account', 'in', accounts)
    .where('entries.currency', '=', currency)
    .where((outer) =>
      outer.not(
        outer.exists(
          outer
            .selectFrom('paymentLines as line')
            .select('line.id')
            .whereRef('line.transactionId', '=', 'made.id')
            .where('line.state', '!=', 'dropped')
            .where((eb) =>
              eb.or([
                eb('line.direction', '=', 'in').and('entries.amount', '>', 0n),
                eb('line.direction', '=', 'out').and('entries.amount', '<', 0n),
              ]),
            ),
        ),
      ),
    )
    .limit(MOST_RECORDS);
  const rows = await (
    'amounts' in wanted
      ? all.where('entries.amount', 'in', wanted.amounts).where((eb) => eb.between('made.at', ...wanted.span))
      : 'subjects' in wanted
        ? all.where('made.subject', 'in', wanted.subjects)
        : all.where('made.id', '=', wanted.transactionId)
  ).execute();
  if (rows.length === 0) return [];

  const particulars = await particularsOf(
    view,
    rows.map(({ subject }) => subject),
  );
  return rows.flatMap(
    ({ transactionId, account, amount, subject, at, kind, reversalId, reversedKind, droppedId }) => {
      const explanation = explanationOf[reversedKind ?? kind];
      const takenBack = reversalId !== null || reversedKind !== null;
      if (!explanation || (takenBack && explanation !== 'payout')) return [];
      const direction = amount > 0n ? 'in' : 'out';
      return {
        transactionId,
        subject,
        at,
        direction,
        amount: abs(amount),
        accountId: moneyAccountIdOf(account),
        explanation,
        takenBack,
        lost: droppedId !== null,
        ...particulars(subject, direction, explanation),
      };
    },
  );
}

/** What any of the lines could be: records of the same sum, of the same reference, or on the claims that they point at. */
export async function recordedNear(
  view: View,
  { currency }: MoneyAccountRow,
  lines: readonly Reading[],
  claimNumbers: readonly number[],
): Promise<Recorded[]> {
  const amounts = [...new Set(lines.map(({ direction, amount }) => (direction === 'in' ? amount : -amount)))];
  const span = spanOf(lines, RECORDING_SECONDS, RECORDING_SECONDS);
  const found = await findRecorded(view, currency, { amounts, span });
  const payments = await view.db
    .selectFrom('receipts')
    .select('id')
    .where((eb) =>
      eb.or([
        eb('transferKey', 'in', ['', ...lines.flatMap(({ keys }) => keys)]),
        eb('claimNumber', 'in', [0, ...claimNumbers]),
      ]),
    )
    .execute();
  const subjects = payments.map(({ id }) => `receipt:${id}` as const);
  if (subjects.length > 0) found.push(...(await findRecorded(view, currency, { subjects })));
  return [...new Map(found.map((one) => [`${one.transactionId} ${one.direction}`, one])).values()];
}

export function isOnAccountOf(line: Reading, { accountId }: Recorded): boolean {
  return accountId === null || accountId === line.accountId;
}

/** A short reference is used again and again, so it says little. */
const TELLING_KEY_LENGTH = 6;

export function hasReferenceOf(line: Reading, { key, at, amount }: Recorded): boolean {
  if (key === null || !line.keys.includes(key)) return false;
  if (key.length >= TELLING_KEY_LENGTH) return true;
  return amount === line.amount && Math.abs(secondsBetween(at, line.at)) <= RECORDING_SECONDS;
}

/** Two hashes that differ are two transfers. A bank has several numbers for one. */
export function isAnotherTransfer(line: Reading, { key, lost }: Recorded): boolean {
  return !lost && key !== null && !line.keys.includes(key) && namesHash(key) && line.keys.some(namesHash);
}

/** Whether the line came from the one whom the record's customer named, or went where the record's money went. */
export function compareParties(line: Reading, { party }: Recorded): Likeness {
  return line.direction === 'in' ? comparePayers(line, party) : compareAccounts(line.address, party.address);
}

/** Nobody records money before it moves, but a bank may date it later: by minutes, or past a weekend. */
export function isRecordedInTime(line: Reading, { at }: Recorded): boolean {
  const delay = secondsBetween(earlier(line.at, line.seenAt), at);
  return delay >= (line.dayOnly ? -4 * DAY_SECONDS : -HOUR_SECONDS) && delay <= RECORDING_SECONDS;
}
