import type { SelectQueryBuilder } from 'kysely';
import type { Page, PageQuery } from '#shared/api/fields';
import type { QueuedClaim } from '#shared/claims/schemas';
import { claimStatuses, openStatuses, type ClaimStatus } from '#shared/claims/status';
import { toDecimal } from '#shared/money/amount';
import { checkRequisite } from '#shared/requisites/check';
import { accountKinds } from '#shared/requisites/networks';
import { transferKeyOf } from '#shared/requisites/transfer';
import { currencyOf } from '../catalogue/currencies';
import { readPage } from '../db/paging';
import type { Tables } from '../db/tables';
import type { Office } from '../office/office';
import type { View } from '../office/transact';
import { countClaims } from './counts';
import { summarize } from './present';
import type { ClaimRow } from './tables';
import { presentTaker } from './take';

/** Of each kind of match. A search that finds more needs more letters. */
const MAX_MATCHES = 1000;
/** `12`, `№ 12`, `#12` or the payment reference `OB-12`. */
const CLAIM_NUMBER = /^(?:№|#|ob-?)?\s*(\d{1,9})$/i;

interface QueueQuery extends PageQuery {
  status?: ClaimStatus | 'open';
  search?: string;
}

/** Each way to match uses an index, so a search takes no longer in a larger office. */
async function numbersMatching({ db }: View, search: string): Promise<number[]> {
  const text = search.toLowerCase();
  const accounts = accountKinds
    .map((kind) => checkRequisite(kind, search))
    .flatMap((checked) => (checked.ok ? [checked.account] : []));
  const claims = db.selectFrom('claims').select('number').limit(MAX_MATCHES);
  const found = await Promise.all([
    claims.where('uuid', '=', text).execute(),
    claims.where('email', '>=', text).where('email', '<', `${text}\u{10ffff}`).execute(),
    ...accounts.map((account) =>
      claims.where('payoutAccount', '=', account).orderBy('number', 'desc').execute(),
    ),
    db
      .selectFrom('receipts')
      .select('claimNumber as number')
      .where('transferKey', '=', transferKeyOf(search))
      .execute(),
  ]);
  // No claim has the number 0, which keeps the list from being empty.
  return [Number(CLAIM_NUMBER.exec(search)?.[1] ?? 0), ...found.flat().map(({ number }) => number ?? 0)];
}

type QueuedRow = ClaimRow & { takerEmail: string | null };

export function withTakers({ db }: View): SelectQueryBuilder<Tables, 'claims', QueuedRow> {
  return db
    .selectFrom('claims')
    .selectAll('claims')
    .select((eb) =>
      eb
        .selectFrom('users')
        .select('users.email')
        .whereRef('users.id', '=', 'claims.takenBy')
        .as('takerEmail'),
    );
}

export function presentQueued(office: Office, claim: QueuedRow): QueuedClaim {
  return {
    ...summarize(office, claim),
    email: claim.email,
    received: toDecimal(claim.received, currencyOf(office, claim.from).scale),
    frozen: claim.frozen,
    takenBy: presentTaker(claim),
  };
}

export async function readQueue(view: View, query: QueueQuery): Promise<Page<QueuedClaim>> {
  const statuses = query.status && (query.status === 'open' ? openStatuses : [query.status]);
  let claims = withTakers(view).orderBy('number', 'desc');
  if (statuses) claims = claims.where('status', 'in', statuses);
  if (query.search) claims = claims.where('number', 'in', await numbersMatching(view, query.search));

  const total = query.search ? undefined : await countClaims(view, statuses ?? claimStatuses);
  const { count, results } = await readPage(claims, query, total);
  return { count, results: results.map((claim) => presentQueued(view.office, claim)) };
}
