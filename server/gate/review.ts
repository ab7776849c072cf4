import type { Ties } from '#shared/accounts/branch-ties';
import type { Page, PageQuery } from '#shared/api/fields';
import { BASE_SCALE, toDecimal, type Decimal } from '#shared/money/amount';
import type { Flag } from '#shared/verification/gate-calls';
import { withinReach } from '../accounts/within-reach';
import { audit } from '../audit/audit';
import { readPage } from '../db/paging';
import type { Tx, View } from '../office/transact';
import { conflict, notFound } from '../refusal';

const MAX_SHOWN_PARTS = 50;

async function partsOf({ db }: View, reader: Ties, flagId: number): Promise<Flag['parts']> {
  const ofFlag = db.selectFrom('flagParts').where('flagId', '=', flagId);
  const claims = await ofFlag
    .innerJoin('claims', 'claims.number', 'claimNumber')
    .select(['uuid', 'number', 'baseValue', 'createdAt as at'])
    .where(withinReach(reader))
    .orderBy('createdAt', 'desc')
    .limit(MAX_SHOWN_PARTS)
    .execute();
  const deals = await ofFlag
    .innerJoin('deals', 'deals.id', 'dealId')
    .innerJoin('tills', 'tills.id', 'deals.tillId')
    .select(['deals.id', 'shiftId', 'tills.name as till', 'baseValue', 'madeAt as at'])
    .where(withinReach(reader, 'deals.branchId'))
    .orderBy('madeAt', 'desc')
    .limit(MAX_SHOWN_PARTS)
    .execute();
  return [
    ...claims.map(({ uuid, number, ...part }) => ({ ...part, claim: { uuid, number }, deal: null })),
    ...deals.map(({ baseValue, at, ...deal }) => ({ baseValue, at, claim: null, deal })),
  ]
    .map(({ baseValue, ...part }) => ({ ...part, value: toDecimal(baseValue, BASE_SCALE) }))
    .sort(
      (one, other) => one.at.localeCompare(other.at) || (one.claim?.number ?? 0) - (other.claim?.number ?? 0),
    )
    .slice(-MAX_SHOWN_PARTS);
}

export async function readFlags(
  view: View,
  reader: Ties,
  query: PageQuery & { claimNumber?: number },
): Promise<Page<Flag>> {
  const { db } = view;
  let flags = db
    .selectFrom('flags')
    .select(['id', 'cause', 'customerId', 'total', 'threshold', 'raisedAt'])
    .where('reviewedBy', 'is', null)
    .where(withinReach(reader))
    .orderBy('flags.id', 'desc');
  if (query.claimNumber !== undefined) {
    const withClaim = db
      .selectFrom('flagParts')
      .select('flagId')
      .where('claimNumber', '=', query.claimNumber);
    flags = flags.where('flags.id', 'in', withClaim);
  }
  const { count, results } = await readPage(flags, query);
  const presented = results.map(async ({ total, threshold, ...flag }) => ({
    ...flag,
    total: toDecimal(total, BASE_SCALE),
    threshold: toDecimal(threshold, BASE_SCALE),
    parts: await partsOf(view, reader, flag.id),
  }));
  return { count, results: await Promise.all(presented) };
}

export async function reviewFlag(
  tx: Tx,
  id: number,
  { reason: note, total }: { reason: string; total?: Decimal },
  actorId: number,
): Promise<void> {
  const flag = await tx.db.selectFrom('flags').selectAll().where('id', '=', id).executeTakeFirst();
  if (!flag) throw notFound({ ru: 'Такого сигнала нет', en: 'There is no such flag' });
  if (flag.reviewedBy !== null) {
    throw conflict('wrong_status', {
      ru: 'Этот сигнал уже разобран',
      en: 'This flag has already been reviewed',
    });
  }
  if (total !== undefined && total !== toDecimal(flag.total, BASE_SCALE)) {
    throw conflict('changed_meanwhile', {
      ru: 'К сигналу добавился ещё один обмен. Закройте это окно и посмотрите на него.',
      en: 'Another exchange has joined this flag. Close this window and look at it.',
    });
  }
  await tx.db.updateTable('flags').set({ reviewedBy: actorId, note }).where('id', '=', id).execute();
  await audit(tx, { actorId, action: 'flag.reviewed', subject: `flag:${id}`, details: { note } });
  tx.notify({ topic: 'verification', to: ['check-identity'] });
}
