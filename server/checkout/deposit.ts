import { accountsOf, takesClaims } from '../catalogue/money-accounts';
import type { ClaimRow } from '../claims/tables';
import { readFact, writeFact } from '../office/facts';
import type { CurrencyRow, MoneyAccountRow } from '../office/office';
import type { Tx } from '../office/transact';
import { addressForClaim } from '../payments/chains/fresh-addresses';
import { conflict } from '../refusal';
import { hasRoom } from '../reserves/room';

/** The first that has room. Each currency remembers the account that it gave out last, and goes on from there. */
async function nextInTurn(
  tx: Tx,
  code: string,
  accounts: MoneyAccountRow[],
  give: bigint,
): Promise<MoneyAccountRow | undefined> {
  const turn = `lastDepositAccount:${code}`;
  const takeTurns = accounts.length > 1;
  const last = takeTurns ? Number((await readFact(tx.db, turn)) ?? 0) : 0;
  for (const account of [
    ...accounts.filter(({ id }) => id > last),
    ...accounts.filter(({ id }) => id <= last),
  ]) {
    if (!(await hasRoom(tx, account, give))) continue;
    if (takeTurns) await writeFact(tx.db, turn, String(account.id));
    return account;
  }
  return undefined;
}

/** Claims take the currency's accounts in turn, which spreads the money and keeps equal sums apart. */
export async function depositColumns(
  tx: Tx,
  from: CurrencyRow,
  give: bigint,
): Promise<Pick<ClaimRow, 'depositAccountId' | 'depositAccount' | 'depositHolder'>> {
  if (from.kind === 'cash') return { depositAccountId: null, depositAccount: null, depositHolder: null };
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
  return {
    depositAccountId: next.id,
    depositAccount: await addressForClaim(tx, next),
    depositHolder: next.holder,
  };
}
