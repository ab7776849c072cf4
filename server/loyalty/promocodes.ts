import { fruitlessStatuses } from '#shared/claims/status';
import type { Localized } from '#shared/i18n/language';
import { canonicalCode } from '#shared/loyalty/codes';
import type { PromocodeState } from '#shared/loyalty/promocode-calls';
import { pairKey } from '#shared/rates/pair-key';
import type { Pair } from '#shared/rates/schemas';
import type { ClaimRow } from '../claims/tables';
import type { Time } from '../clock';
import type { Db } from '../db/database';
import { countOf } from '../db/paging';
import type { Caller } from '../http/caller';
import { checkLimit, spendLimit } from '../limits/limits';
import type { Transact, Tx, View } from '../office/transact';
import { invalid, type Refusal } from '../refusal';
import type { PromocodeRow } from './tables';

/** A customer is known by the account, by the e-mail address, or by both. */
export interface Customer {
  userId: number | null;
  email: string | undefined;
}

const WRONG_GUESSES = { max: 60, seconds: 10 * 60 };

export const NO_SUCH_PROMOCODE: Localized = { ru: 'Такого промокода нет', en: 'There is no such promo code' };
const refusals: Record<Exclude<PromocodeState, 'active'>, Localized> = {
  disabled: { ru: 'Этот промокод отключён', en: 'This promo code is switched off' },
  upcoming: { ru: 'Этот промокод ещё не действует', en: 'This promo code is not valid yet' },
  expired: { ru: 'Срок действия промокода истёк', en: 'This promo code has expired' },
  used_up: { ru: 'Этот промокод уже разобрали', en: 'This promo code is used up' },
};

function findPromocode(db: Db, typed: string): Promise<PromocodeRow | undefined> {
  return db.selectFrom('promocodes').selectAll().where('code', '=', canonicalCode(typed)).executeTakeFirst();
}

export function isAtCap(used: number, cap: number | null): boolean {
  return cap !== null && used >= cap;
}

export function stateOf(promocode: PromocodeRow, now: Time): PromocodeState {
  if (!promocode.enabled) return 'disabled';
  if (promocode.endsAt !== null && promocode.endsAt <= now) return 'expired';
  if (isAtCap(promocode.used, promocode.totalCap)) return 'used_up';
  return promocode.startsAt !== null && now < promocode.startsAt ? 'upcoming' : 'active';
}

export async function usesBy(db: Db, code: string, { userId, email }: Customer): Promise<number> {
  if (email === undefined) return 0;
  return countOf(
    db
      .selectFrom('claims')
      .where('promocode', '=', code)
      .where((eb) =>
        eb.or([eb('email', '=', email), ...(userId === null ? [] : [eb('userId', '=', userId)])]),
      )
      .where('status', 'not in', fruitlessStatuses)
      .where('promocodeLost', '=', false),
  );
}

/** The code, if this customer may use it on this direction now. */
export async function usablePromocode(
  view: View,
  typed: string,
  pair: Pair,
  customer: Customer,
): Promise<PromocodeRow> {
  const promocode = await findPromocode(view.db, typed);
  if (!promocode) throw invalid('promocode', NO_SUCH_PROMOCODE);
  const state = stateOf(promocode, view.now);
  if (state !== 'active') throw invalid('promocode', refusals[state]);
  const { directions, customerCap, code } = promocode;
  if (directions.length > 0 && !directions.map(pairKey).includes(pairKey(pair))) {
    throw invalid('promocode', {
      ru: 'На это направление промокод не действует',
      en: 'This promo code does not apply to this direction',
    });
  }
  if (isAtCap(await usesBy(view.db, code, customer), customerCap)) {
    throw invalid('promocode', {
      ru: 'Вы уже использовали этот промокод',
      en: 'You have already used this promo code',
    });
  }
  return promocode;
}

/** Returns, and does not throw, the refusal of an unknown code: the guess must stay counted. */
export async function countWrongGuess(
  view: View,
  transact: Transact,
  { address }: Caller,
  typed: string | null | undefined,
): Promise<Refusal | null> {
  if (!typed) return null;
  const limit = { key: `promocode:${address}`, ...WRONG_GUESSES };
  await checkLimit(view, limit);
  if (await findPromocode(view.db, typed)) return null;
  await transact((tx) => spendLimit(tx, limit));
  return invalid('promocode', NO_SUCH_PROMOCODE);
}

function takesUse(claim: ClaimRow | null): boolean {
  return claim !== null && !claim.promocodeLost && !fruitlessStatuses.includes(claim.status);
}

/** Whether a lapsed claim can use its code again. The code's dates are not checked: they held when the claim was placed. */
export async function hasUseLeft({ db }: View, code: string, customer: Customer): Promise<boolean> {
  const promocode = await findPromocode(db, code);
  return (
    promocode !== undefined &&
    !isAtCap(promocode.used, promocode.totalCap) &&
    !isAtCap(await usesBy(db, code, customer), promocode.customerCap)
  );
}

export async function keepPromocodeUses(tx: Tx, claim: ClaimRow, before: ClaimRow | null): Promise<void> {
  const change = Number(takesUse(claim)) - Number(takesUse(before));
  if (claim.promocode === null || change === 0) return;
  await tx.db
    .updateTable('promocodes')
    .set((eb) => ({ used: eb('used', '+', change) }))
    .where('code', '=', claim.promocode)
    .execute();
  tx.notify({
    topic: 'loyalty',
    to: claim.userId === null ? ['manage-office'] : ['manage-office', `user:${claim.userId}`],
  });
}
