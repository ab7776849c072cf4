import { openStatuses } from '#shared/claims/status';
import { term, termsOf } from '#shared/claims/terms';
import { toDecimal } from '#shared/money/amount';
import { checkRequisite } from '#shared/requisites/check';
import { accountKinds } from '#shared/requisites/networks';
import { transferKeyOf } from '#shared/requisites/transfer';
import { currencyOf } from '../catalogue/currencies';
import { LAST_LETTER } from '../db/last-letter';
import type { Office } from '../office/office';
import type { Tx, View } from '../office/transact';
import { cluesIn, fits, type Clues } from './clues';
import type { ClaimRow } from './tables';

// Open claims are few and still change, so a search reads them all, and placing one writes nothing for it.
// Ended claims are found by their stored terms. Either way a search takes no longer in a larger office.

/** Of each kind of match. A search that finds more needs more letters. */
const MAX_MATCHES = 1000;
const MAX_OPEN = 5000;
/** `12`, `№ 12`, `#12` or the payment reference `OB-12`. */
const CLAIM_NUMBER = /^(№|#|ob-?)?\s*(\d{1,9})$/i;

const findable = [
  'number',
  'from',
  'to',
  'give',
  'get',
  'received',
  'depositAccount',
  'payoutAccount',
  'payoutHolder',
  'payerName',
  'payerAccount',
  'branchId',
] as const;

function termsOfRow(office: Office, claim: Pick<ClaimRow, (typeof findable)[number]>): string[] {
  const { scale } = currencyOf(office, claim.from);
  return termsOf({
    ...claim,
    give: toDecimal(claim.give, scale),
    received: toDecimal(claim.received, scale),
    get: toDecimal(claim.get, currencyOf(office, claim.to).scale),
  });
}

/** A claim that ends twice keeps its first terms too. They only bring it up to be judged as it stands. */
export async function keepTerms(tx: Tx, claim: ClaimRow): Promise<void> {
  if (openStatuses.includes(claim.status)) return;
  await tx.db
    .insertInto('claimTerms')
    .values(termsOfRow(tx.office, claim).map((one) => ({ term: one, claimNumber: claim.number })))
    .onConflict((row) => row.doNothing())
    .execute();
}

async function numbersFrom(query: {
  execute: () => Promise<{ number: number | null }[]>;
}): Promise<number[]> {
  return (await query.execute()).flatMap(({ number }) => number ?? []);
}

async function allOf(lists: Promise<number[]>[]): Promise<number[]> {
  return (await Promise.all(lists)).flat();
}

/** The newest ended claims that have a term from `first` to `last`. */
function endedWith({ db }: View, first: string, last = first): Promise<number[]> {
  const terms = db.selectFrom('claimTerms').select('claimNumber as number').limit(MAX_MATCHES);
  return numbersFrom(
    first === last
      ? terms.where('term', '=', first).orderBy('claimNumber', 'desc')
      : terms
          .where('term', '>', first)
          .where('term', '<', last)
          .orderBy('term', 'desc')
          .orderBy('claimNumber', 'desc'),
  );
}

/** Every open claim, and the ended ones that have one of the terms. Not all of them need fit. */
export function candidatesWith(view: View, terms: readonly string[]): Promise<number[]> {
  return allOf([openNumbers(view), ...terms.map((one) => endedWith(view, one))]);
}

function openNumbers({ db }: View): Promise<number[]> {
  return numbersFrom(
    db.selectFrom('claims').select('number').where('status', 'in', openStatuses).limit(MAX_OPEN),
  );
}

async function endedCandidates(view: View, { figures, words }: Clues): Promise<number[]> {
  const byFigure = await Promise.all(figures.map((terms) => allOf(terms.map((one) => endedWith(view, one)))));
  // Every figure must fit, so one that is rare enough names all the claims that can.
  const whole = byFigure.find((numbers) => numbers.length < MAX_MATCHES);
  if (whole) return whole;
  const names = words.filter((word) => word.length > 1).map(term.name);
  const byName = names.flatMap((name) => [endedWith(view, name), endedWith(view, name, name + LAST_LETTER)]);
  return [...byFigure.flat(), ...(await allOf(byName))];
}

async function numbersFitting(view: View, search: string, onlyOpen: boolean): Promise<number[]> {
  const { db, office } = view;
  const clues = cluesIn(
    search,
    [...office.currencies.values()].map(({ asset }) => asset),
  );
  const candidates = await allOf([openNumbers(view), ...(onlyOpen ? [] : [endedCandidates(view, clues)])]);
  if (candidates.length === 0) return [];
  const claims = await db.selectFrom('claims').select(findable).where('number', 'in', candidates).execute();
  return claims.filter((claim) => fits(clues, termsOfRow(office, claim))).map(({ number }) => number);
}

/** The claims that the text names outright, or that fit it as a bank's notice. */
export async function numbersMatching(view: View, search: string, onlyOpen: boolean): Promise<number[]> {
  const { db } = view;
  const text = search.toLowerCase();
  const [, mark, number] = CLAIM_NUMBER.exec(search) ?? [];
  const accounts = accountKinds
    .map((kind) => checkRequisite(kind, search))
    .flatMap((checked) => (checked.ok ? [checked.account] : []));
  const claims = db.selectFrom('claims').select('number').limit(MAX_MATCHES);
  const named = [
    claims.where('uuid', '=', text),
    claims.where('email', '>=', text).where('email', '<', text + LAST_LETTER),
    ...accounts.map((account) => claims.where('payoutAccount', '=', account).orderBy('number', 'desc')),
    db
      .selectFrom('receipts')
      .select('claimNumber as number')
      .where('transferKey', '=', transferKeyOf(search)),
  ];
  const mayBeNotice = !mark && !search.includes('@');
  const found = await allOf([
    ...named.map(numbersFrom),
    ...(mayBeNotice ? [numbersFitting(view, search, onlyOpen)] : []),
  ]);
  return number ? [Number(number), ...found] : found;
}
