import type { SelectQueryBuilder } from 'kysely';
import { unpaidStatuses } from '#shared/claims/status';
import { amountText, currencyOf } from '../catalogue/currencies';
import { countClaims } from '../claims/counts';
import { countOf } from '../db/paging';
import type { Tables } from '../db/tables';
import type { Caller } from '../http/caller';
import { ONLINE, type Pool } from '../ledger/accounts';
import { standing } from '../ledger/coarse';
import { totalsOf } from '../ledger/pools';
import { shownIn } from '../ledger/reserves';
import { spendLimit } from '../limits/limits';
import type { Tx } from '../office/transact';
import { conflict, Refusal } from '../refusal';

type Claims = SelectQueryBuilder<Tables, 'claims', object>;

/** A share of this many percent caps nothing: the reserve itself is the limit. */
const WHOLE = 100;

/** What a new claim asks the office to set aside, and for whom. */
interface Wish {
  email: string;
  pool: Pool;
  get: bigint;
}

/** The unpaid claims that count against a caller. Each list is read through an index. */
interface Unpaid {
  ofCustomer: Claims;
  ofAddress: Claims;
}

function unpaidOf({ db }: Tx, { user, address }: Caller, email: string): Unpaid {
  const unpaid = db.selectFrom('claims').where('status', 'in', unpaidStatuses);
  return {
    // Anyone can type anyone's e-mail address, so an account answers only for its own claims.
    // Those who give none are different people.
    ofCustomer: user
      ? unpaid.where('userId', '=', user.id)
      : unpaid.where('email', '=', email).where('email', '!=', ''),
    // Only an unpaid claim keeps its address.
    ofAddress: db.selectFrom('claims').where('address', '=', address),
  };
}

async function checkCounts(tx: Tx, { ofCustomer, ofAddress }: Unpaid): Promise<void> {
  const { openClaimsPerCustomer, customersPerAddress } = tx.office.settings;
  // Counting one customer's claims is slow. It is skipped while the whole office has fewer unpaid claims than the cap.
  const inAll = await countClaims(tx, unpaidStatuses);
  const reaches = async (claims: Claims, cap: number): Promise<boolean> =>
    inAll >= cap && (await countOf(claims)) >= cap;
  if (
    (await reaches(ofCustomer, openClaimsPerCustomer)) ||
    (await reaches(ofAddress, openClaimsPerCustomer * customersPerAddress))
  ) {
    throw new Refusal(429, 'too_many_open_claims', {
      ru: 'Слишком много неоплаченных заявок. Оплатите или отмените одну из них.',
      en: 'Too many claims are unpaid. Pay or cancel one of them first.',
    });
  }
}

/** Every index that can serve this leaves out the claims that have ended, so it is no slower in an old office. */
async function heldBy(claims: Claims, { currency, branchId }: Pool): Promise<bigint> {
  const { held } = await claims
    .select((eb) => eb.fn.sum<bigint | null>('get').as('held'))
    .where('status', 'in', unpaidStatuses)
    .where('to', '=', currency)
    .$if(branchId !== ONLINE, (cash) =>
      cash.where('branchId', '=', branchId).where('pickupCode', 'is not', null),
    )
    .executeTakeFirstOrThrow();
  return held ?? 0n;
}

/** Claims are summed only once the pool's running total of all holds has itself come up to a share. */
async function checkSums(tx: Tx, { ofCustomer, ofAddress }: Unpaid, { pool }: Wish): Promise<void> {
  const { unpaidPercentPerAddress } = tx.office.settings;
  const { balance, held, frozen } = await totalsOf(tx, pool);

  const reachesShare = (sum: bigint): boolean =>
    sum > 0n && sum * 100n >= (balance - frozen) * BigInt(unpaidPercentPerAddress);
  if (
    unpaidPercentPerAddress < WHOLE &&
    reachesShare(held) &&
    (reachesShare(await heldBy(ofCustomer, pool)) || reachesShare(await heldBy(ofAddress, pool)))
  ) {
    throw new Refusal(429, 'too_many_open_claims', {
      ru: 'Неоплаченные заявки — ваши или из вашей сети — уже держат большую сумму в этой валюте. Оплатите или отмените одну из них либо повторите позже.',
      en: 'Unpaid claims of yours, or from your network, already hold a large sum in this currency. Pay or cancel one of them, or try later.',
    });
  }
}

/** Keeps part of a branch's cash for walk-ins. The refusal names a sum that tells no more than the public's figure. */
async function checkBookable(tx: Tx, { pool, get }: Wish): Promise<void> {
  if (pool.branchId === ONLINE) return;
  const { bookableCashPercent, bookShownCashOnly } = tx.office.settings;
  const shareOf = (amount: bigint): bigint => (amount * BigInt(bookableCashPercent)) / 100n;
  const { balance, held } = await totalsOf(tx, pool);
  const ofShown = shareOf(await shownIn(tx, pool));
  const isPastShown = bookShownCashOnly && get > ofShown;
  if (!isPastShown && (bookableCashPercent === WHOLE || held + get <= shareOf(balance))) return;

  const unbooked = shareOf(balance) - (await heldBy(tx.db.selectFrom('claims'), pool));
  // Where the reserve is the tighter limit, taking the hold says so.
  if (!isPastShown && (get <= unbooked || balance - held <= unbooked)) return;
  const cash = currencyOf(tx.office, pool.currency);
  const left = amountText(standing(ofShown - (ofShown % cash.step), unbooked, cash.step), cash);
  throw conflict('insufficient_reserve', {
    ru: `Столько забронировать нельзя. Сейчас в этом отделении можно забронировать ${left}, а о большей сумме спросите в кассе.`,
    en: `That is too much to book. ${left} can be booked at this branch now; for more, ask at the desk.`,
  });
}

/** An unpaid claim holds the office's money at no cost to its maker, so both their number and their sums are capped. */
export async function checkCaps(tx: Tx, caller: Caller, wish: Wish): Promise<void> {
  const { claimsPerMinute } = tx.office.settings;
  await spendLimit(tx, { key: `claims:${caller.address}`, max: claimsPerMinute, seconds: 60 });
  const unpaid = unpaidOf(tx, caller, wish.email);
  await checkCounts(tx, unpaid);
  await checkSums(tx, unpaid, wish);
  await checkBookable(tx, wish);
}
