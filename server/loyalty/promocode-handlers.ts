import type { Shown } from '#shared/api/fields';
import type { Promocode, PromocodeTerms } from '#shared/loyalty/promocode-calls';
import { pairKey } from '#shared/rates/pair-key';
import { audit } from '../audit/audit';
import type { Time } from '../clock';
import { readPage } from '../db/paging';
import type { Handlers } from '../http/handler';
import { requireShown } from '../office/shown';
import type { Tx } from '../office/transact';
import { guardingRelief } from '../rates/guards/guards';
import { findDirection } from '../rates/prices';
import { invalid, notFound } from '../refusal';
import { isAtCap, NO_SUCH_PROMOCODE, stateOf, usesBy } from './promocodes';
import type { PromocodeRow } from './tables';

function present(promocode: PromocodeRow, now: Time): Promocode {
  return { ...promocode, state: stateOf(promocode, now) };
}

async function columnsOf(
  tx: Tx,
  terms: PromocodeTerms,
): Promise<Omit<PromocodeTerms, 'directions'> & { directions: string }> {
  const startsAt = terms.startsAt && new Date(terms.startsAt).toISOString();
  const endsAt = terms.endsAt && new Date(terms.endsAt).toISOString();
  if (startsAt && endsAt && endsAt <= startsAt) {
    throw invalid('endsAt', { ru: 'Конец должен быть позже начала', en: 'The end must be after the start' });
  }
  for (const pair of terms.directions) {
    if (await findDirection(tx, pair)) continue;
    throw invalid('directions', {
      ru: `Направления ${pairKey(pair)} нет`,
      en: `There is no direction ${pairKey(pair)}`,
    });
  }
  return { ...terms, startsAt, endsAt, directions: JSON.stringify(terms.directions) };
}

async function recordSaving(
  tx: Tx,
  promocode: PromocodeRow,
  actorId: number,
  before?: PromocodeRow,
): Promise<Promocode> {
  await audit(tx, {
    actorId,
    action: 'promocode.saved',
    subject: `promocode:${promocode.id}`,
    details: promocode,
    before,
  });
  tx.notify({ topic: 'loyalty', to: ['everyone'] });
  return present(promocode, tx.now);
}

export async function addPromocode(
  tx: Tx,
  { code, ...terms }: PromocodeTerms & { code: string },
  actorId: number,
): Promise<Promocode> {
  const added = await tx.db
    .insertInto('promocodes')
    .values({ code, ...(await columnsOf(tx, terms)) })
    .onConflict((row) => row.column('code').doNothing())
    .returningAll()
    .executeTakeFirst();
  if (!added) throw invalid('code', { ru: 'Такой промокод уже есть', en: 'This promo code already exists' });
  return recordSaving(tx, added, actorId);
}

async function changePromocode(
  tx: Tx,
  id: number,
  { shown, ...terms }: PromocodeTerms & { shown?: Shown },
  actorId: number,
): Promise<Promocode> {
  const before = await tx.db.selectFrom('promocodes').selectAll().where('id', '=', id).executeTakeFirst();
  if (!before) throw notFound(NO_SUCH_PROMOCODE);
  requireShown(shown, present(before, tx.now), Object.keys(terms));
  const changed = await tx.db
    .updateTable('promocodes')
    .set(await columnsOf(tx, terms))
    .where('id', '=', id)
    .returningAll()
    .executeTakeFirstOrThrow();
  return recordSaving(tx, changed, actorId, before);
}

export const promocodeHandlers = {
  'loyalty.promocodes': async ({ view: { db, now }, user, query }) => {
    const tried = db
      .selectFrom('claims')
      .select('promocode')
      .where('userId', '=', user.id)
      .where('promocode', 'is not', null);
    const page = await readPage(
      db
        .selectFrom('promocodes')
        .selectAll()
        .where((eb) => {
          const unexpired = eb.or([eb('endsAt', 'is', null), eb('endsAt', '>', now)]);
          return eb.or([
            eb.and([eb('listed', '=', true), eb('enabled', '=', true), unexpired]),
            eb('code', 'in', tried),
          ]);
        })
        .orderBy('id', 'desc'),
      query,
    );
    const results = page.results.map(async (promocode) => {
      const { code, value, startsAt, endsAt, customerCap, directions } = promocode;
      const used = await usesBy(db, code, { userId: user.id, email: user.email });
      const state = isAtCap(used, customerCap) ? 'used_up' : stateOf(promocode, now);
      return { code, value, startsAt, endsAt, customerCap, directions, used, state };
    });
    return { ...page, results: await Promise.all(results) };
  },

  'office.promocodes': async ({ view: { db, now }, query }) => {
    const page = await readPage(db.selectFrom('promocodes').selectAll().orderBy('id', 'desc'), query);
    return { ...page, results: page.results.map((promocode) => present(promocode, now)) };
  },

  'office.addPromocode': ({ tx, user, query, body }) =>
    guardingRelief(tx, query, () => addPromocode(tx, body, user.id)),

  'office.changePromocode': ({ service, user, params, query, body }) =>
    service.transact((tx) => guardingRelief(tx, query, () => changePromocode(tx, params.id, body, user.id))),
} satisfies Handlers;
