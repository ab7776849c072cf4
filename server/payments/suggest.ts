import { reaches } from '#shared/accounts/branch-ties';
import { may } from '#shared/accounts/permissions';
import { lapsedStatuses, unpaidStatuses } from '#shared/claims/status';
import { toDecimal } from '#shared/money/amount';
import type { Suggestion } from '#shared/payments/calls';
import { isCustomers, type Clue } from '#shared/payments/lines';
import { transferKeyOf } from '#shared/requisites/transfer';
import { currencyOf } from '../catalogue/currencies';
import { hintsOf } from '../claims/present';
import type { ClaimRow } from '../claims/tables';
import type { User } from '../http/caller';
import type { MoneyAccountRow } from '../office/office';
import type { View } from '../office/transact';
import { dueOn, hadLongLapsed, isOlderThan, LATELY_LAPSED_SECONDS } from './candidates';
import { compareAccounts, comparePayers } from './parties';
import { readerFor, spanOf, type Reading } from './reading';
import { compareParties, hasReferenceOf, isOnAccountOf, isRecordedInTime, type Recorded } from './recorded';
import type { LineRow } from './tables';
import { evidenceOn, pointsAt } from './verdict';

const MOST_SUGGESTIONS = 3;
const MOST_CLAIMS_WEIGHED = 1000;
/** A sum is near if a fee or a slip of the finger explains the difference: within a twentieth. */
const NEAR_PART = 20n;

/** A hint weighs less than a reference, since anyone can copy a hash from an explorer. */
const weights: Record<Clue, number> = {
  reference: 8,
  sum: 5,
  hint: 4,
  payer: 4,
  payee: 4,
  round_sum: 3,
  near_sum: 2,
  other_payer: -1,
  other_account: -1,
  older: -3,
};

function cluesAmong(found: Partial<Record<Clue, unknown>>): Clue[] {
  return (Object.keys(found) as Clue[]).filter((clue) => found[clue]);
}

function claimClues(line: Reading, claim: ClaimRow, { currency }: MoneyAccountRow): Clue[] {
  const due = dueOn(claim, line.direction, currency);
  if (line.direction === 'out') {
    const payee = compareAccounts(line.address, due?.account ?? null) === 'same';
    return due?.amount === line.amount
      ? cluesAmong({ reference: pointsAt(line, claim), sum: true, payee, older: isOlderThan(line, claim) })
      : [];
  }
  if (claim.from !== currency) return [];
  const awaited = due && !hadLongLapsed(line, claim) ? due.amount : 0n;
  const gap = line.amount > awaited ? line.amount - awaited : awaited - line.amount;
  const isRound = awaited === claim.uniqueGive && line.amount === claim.quotedGive;
  const payer = comparePayers(line, claim);
  const speaksFor = cluesAmong({
    reference: pointsAt(line, claim),
    sum: gap === 0n,
    round_sum: isRound,
    near_sum: !isRound && gap > 0n && gap * NEAR_PART <= awaited,
    hint: claim.paymentHint && line.keys.includes(transferKeyOf(claim.paymentHint)),
    payer: payer === 'same',
  });
  const against = cluesAmong({
    other_payer: payer === 'other',
    other_account: claim.depositAccountId !== line.accountId,
    older: isOlderThan(line, claim),
  });
  return speaksFor.length > 0 ? [...speaksFor, ...against] : [];
}

function recordClues(line: Reading, recorded: Recorded, claim: ClaimRow | undefined): Clue[] {
  const reference = hasReferenceOf(line, recorded) || (claim && pointsAt(line, claim));
  const fits = recorded.direction === line.direction && recorded.amount === line.amount;
  if (!fits || !(reference || isRecordedInTime(line, recorded))) return [];
  const party = compareParties(line, recorded);
  const isIn = line.direction === 'in';
  return cluesAmong({
    reference,
    sum: true,
    [isIn ? 'payer' : 'payee']: party === 'same',
    other_payer: isIn && party === 'other',
    other_account: !isOnAccountOf(line, recorded) || (!isIn && party === 'other'),
  });
}

/** Beyond what matching reads: the claims that await any sum, and those that the records are on. */
async function moreClaims(
  view: View,
  account: MoneyAccountRow,
  lines: Reading[],
  recorded: Recorded[],
): Promise<ClaimRow[]> {
  const claims = view.db.selectFrom('claims').selectAll();
  const awaiting = await claims
    .where((eb) => eb.between('createdAt', ...spanOf(lines, LATELY_LAPSED_SECONDS, LATELY_LAPSED_SECONDS)))
    .where('from', '=', account.currency)
    .where('status', 'in', [...unpaidStatuses, ...lapsedStatuses])
    .orderBy('createdAt', 'desc')
    .limit(MOST_CLAIMS_WEIGHED)
    .execute();
  const numbers = recorded.flatMap(({ claimNumber }) => claimNumber ?? []);
  return [...awaiting, ...(await claims.where('number', 'in', [0, ...numbers]).execute())];
}

/** Where the clues are equal, a record goes first: tying books nothing. */
function weightOf({ clues, recorded }: Suggestion): number {
  return clues.reduce((total, clue) => total + weights[clue], recorded ? 0.5 : 0);
}

/** The likeliest meanings of unexplained lines of one account, by the lines' ids. */
export async function suggestionsFor(
  view: View,
  account: MoneyAccountRow,
  rows: LineRow[],
  user: User,
): Promise<[number, Suggestion[]][]> {
  const lines = rows.map(readerFor(view.office, account));
  const evidence = await evidenceOn(view, account, lines);
  const records = evidence.recorded.filter(
    ({ explanation }) => may(user, 'keep-books') || isCustomers(explanation),
  );
  const claims = new Map(
    [...evidence.claims, ...(await moreClaims(view, account, lines, records))].map((claim) => [
      claim.number,
      claim,
    ]),
  );
  const { scale } = currencyOf(view.office, account.currency);
  const shown = (claim: ClaimRow): Suggestion['claim'] => {
    const { uuid, number, status, email } = claim;
    return { uuid, number, status, email, hints: hintsOf(claim) };
  };

  return lines.map((line) => {
    const ofRecords = records.flatMap((recorded): Suggestion[] => {
      const claim = claims.get(recorded.claimNumber ?? 0);
      const clues = recordClues(line, recorded, claim);
      if (clues.length === 0 || !reaches(user, claim?.branchId ?? null)) return [];
      const { transactionId, explanation, at } = recorded;
      const amount = toDecimal(recorded.amount, scale);
      return [
        { claim: claim ? shown(claim) : null, recorded: { transactionId, explanation, at }, amount, clues },
      ];
    });
    const ofClaims = [...claims.values()].flatMap((claim): Suggestion[] => {
      const clues = reaches(user, claim.branchId) ? claimClues(line, claim, account) : [];
      if (clues.length === 0 || ofRecords.some((one) => one.claim?.number === claim.number)) return [];
      const amount = dueOn(claim, line.direction, account.currency)?.amount ?? claim.give;
      return [{ claim: shown(claim), recorded: null, amount: toDecimal(amount, scale), clues }];
    });
    const ranked = [...ofRecords, ...ofClaims]
      .filter((one) => weightOf(one) > 0)
      .sort((a, b) => weightOf(b) - weightOf(a));
    return [line.id, ranked.slice(0, MOST_SUGGESTIONS)];
  });
}
