import { sql } from 'kysely';
import { isWalletKey } from '#shared/requisites/wallet-key';
import { accountsOf, takesClaims } from '../catalogue/money-accounts';
import type { ClaimRow } from '../claims/tables';
import { later } from '../clock';
import { readFact, writeFact } from '../office/facts';
import type { CurrencyRow, MoneyAccountRow } from '../office/office';
import type { Tx } from '../office/transact';
import { LATELY_LAPSED_SECONDS } from '../payments/candidates';
import { addressForClaim } from '../payments/chains/fresh-addresses';
import { conflict } from '../refusal';
import { hasRoom } from '../reserves/room';

const MOST_LOWERED = 99n;
/** Nor by more than a thousandth, which a small sum's margin would feel. */
const LOWERED_PART = 1000n;

type Deposit = Pick<
  ClaimRow,
  'depositAccountId' | 'depositAccount' | 'depositHolder' | 'quotedGive' | 'uniqueGive'
>;

/** The first of the sums that no open or lately lapsed claim awaits on the account. */
async function firstFree(tx: Tx, { id }: MoneyAccountRow, sums: bigint[]): Promise<bigint | undefined> {
  for (const sum of sums) {
    const rival = await tx.db
      .selectFrom('claims')
      .select('number')
      .where('depositAccountId', '=', id)
      .where('give', '=', sum)
      .where('expiresAt', '>=', later(tx.now, -LATELY_LAPSED_SECONDS))
      // Written out, so that the partial index is used.
      .where('received', '=', sql.lit(0n))
      .limit(1)
      .executeTakeFirst();
    if (!rival) return sum;
  }
  return undefined;
}

function sumsBelow(give: bigint): bigint[] {
  const most = give / LOWERED_PART < MOST_LOWERED ? give / LOWERED_PART : MOST_LOWERED;
  return Array.from({ length: Number(most) }, (_, index) => give - BigInt(index + 1));
}

/** Of those with room: the first where the sum is unique, else the first that can make it so, else the first. */
async function choose(
  tx: Tx,
  inTurn: MoneyAccountRow[],
  give: bigint,
): Promise<{ account: MoneyAccountRow; lowered?: bigint } | undefined> {
  const crowded: MoneyAccountRow[] = [];
  for (const account of inTurn) {
    if (!(await hasRoom(tx, account, give))) continue;
    const hasNoChoice = inTurn.length === 1 && !account.uniqueSums;
    if (hasNoChoice || isWalletKey(account.account) || (await firstFree(tx, account, [give])))
      return { account };
    crowded.push(account);
  }
  for (const account of crowded.filter(({ uniqueSums }) => uniqueSums)) {
    const lowered = await firstFree(tx, account, sumsBelow(give));
    if (lowered) return { account, lowered };
  }
  return crowded[0] && { account: crowded[0] };
}

/** Each currency remembers the account that it gave out last, and goes on from there. */
async function nextInTurn(
  tx: Tx,
  code: string,
  accounts: MoneyAccountRow[],
  give: bigint,
): ReturnType<typeof choose> {
  if (accounts.length === 1) return choose(tx, accounts, give);
  const turn = `lastDepositAccount:${code}`;
  const last = Number((await readFact(tx.db, turn)) ?? 0);
  const inTurn = [...accounts.filter(({ id }) => id > last), ...accounts.filter(({ id }) => id <= last)];
  const next = await choose(tx, inTurn, give);
  if (next) await writeFact(tx.db, turn, String(next.account.id));
  return next;
}

/** Claims take the currency's accounts in turn, which spreads the money and keeps equal sums apart. */
export async function depositColumns(tx: Tx, from: CurrencyRow, give: bigint): Promise<Deposit> {
  if (from.kind === 'cash')
    return {
      depositAccountId: null,
      depositAccount: null,
      depositHolder: null,
      quotedGive: null,
      uniqueGive: null,
    };
  const accounts = accountsOf(tx.office, from.code).filter(takesClaims);
  if (accounts.length === 0) {
    throw conflict('no_deposit_account', {
      ru: `У обменника пока нет реквизитов для приёма: ${from.name}`,
      en: `The office has no account for receiving ${from.nameEn} yet`,
    });
  }
  const next = await nextInTurn(tx, from.code, accounts, give);
  if (!next) {
    throw conflict('no_deposit_account', {
      ru: `Сейчас обменник не может принять такую сумму: ${from.name}. Попробуйте меньшую или зайдите позже.`,
      en: `The office cannot take this much by ${from.nameEn} just now. Try a smaller sum, or come back later.`,
    });
  }
  const { account, lowered } = next;
  return {
    depositAccountId: account.id,
    depositAccount: await addressForClaim(tx, account),
    depositHolder: account.holder,
    quotedGive: lowered ? give : null,
    uniqueGive: lowered ?? null,
  };
}
