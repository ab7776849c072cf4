import { sql } from 'kysely';
import { isWalletKey } from '#shared/requisites/wallet-key';
import { accountsOf, takesClaims } from '../catalogue/money-accounts';
import type { ClaimRow } from '../claims/tables';
import { MOST_LOWERED } from '../claims/unique-sum';
import { later } from '../clock';
import { readFact, writeFact } from '../office/facts';
import type { CurrencyRow, MoneyAccountRow } from '../office/office';
import type { Tx } from '../office/transact';
import { LATELY_LAPSED_SECONDS } from '../payments/candidates';
import { addressForClaim } from '../payments/chains/fresh-addresses';
import { conflict } from '../refusal';
import { hasRoom } from '../reserves/room';

/** A sum is not lowered by more than a thousandth, which a small sum's margin would feel. */
const LOWERED_PART = 1000n;

type Deposit = Pick<
  ClaimRow,
  'depositAccountId' | 'depositAccount' | 'depositHolder' | 'quotedGive' | 'uniqueGive'
>;

/** The sums near `give` that may come for an open or lately lapsed claim: its own, and the one that it was lowered from. */
async function awaitedNear(tx: Tx, { id }: MoneyAccountRow, give: bigint): Promise<Set<bigint | null>> {
  const rivals = await tx.db
    .selectFrom('claims')
    .select(['give', 'quotedGive'])
    .distinct()
    .where('depositAccountId', '=', id)
    .where((eb) => eb.between('give', give - 2n * MOST_LOWERED, give))
    .where('expiresAt', '>=', later(tx.now, -LATELY_LAPSED_SECONDS))
    // Written out, so that the partial index is used.
    .where('received', '=', sql.lit(0n))
    .execute();
  return new Set(rivals.flatMap((rival) => [rival.give, rival.quotedGive]));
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
  const crowded: { account: MoneyAccountRow; lowered?: bigint }[] = [];
  for (const account of inTurn) {
    if (!(await hasRoom(tx, account, give))) continue;
    const hasNoChoice = inTurn.length === 1 && !account.uniqueSums;
    if (hasNoChoice || isWalletKey(account.account)) return { account };
    const awaited = await awaitedNear(tx, account, give);
    if (!awaited.has(give)) return { account };
    const lower = account.uniqueSums ? sumsBelow(give) : [];
    crowded.push({ account, lowered: lower.find((sum) => !awaited.has(sum)) });
  }
  return crowded.find(({ lowered }) => lowered) ?? crowded[0];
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
