import type { ClaimRow } from '../claims/tables';
import { readFact, writeFact } from '../office/facts';
import type { CurrencyRow, MoneyAccountRow } from '../office/office';
import type { Tx } from '../office/transact';
import { conflict } from '../refusal';

/** Each currency remembers the account that it gave out last. */
async function nextInTurn({ db, office }: Tx, code: string): Promise<MoneyAccountRow | undefined> {
  const accounts = office.moneyAccounts.filter(({ currency, enabled }) => enabled && currency === code);
  const [first, second] = accounts;
  if (!first || !second) return first;
  const turn = `lastDepositAccount:${code}`;
  const last = Number((await readFact(db, turn)) ?? 0);
  const next = accounts.find(({ id }) => id > last) ?? first;
  await writeFact(db, turn, String(next.id));
  return next;
}

/** Claims take the currency's accounts in turn, which spreads the money and keeps equal sums apart. */
export async function depositColumns(
  tx: Tx,
  from: CurrencyRow,
): Promise<Pick<ClaimRow, 'depositAccount' | 'depositHolder'>> {
  if (from.kind === 'cash') return { depositAccount: null, depositHolder: null };
  const next = await nextInTurn(tx, from.code);
  if (!next) {
    throw conflict('no_deposit_account', {
      ru: `У обменника пока нет реквизитов для приёма: ${from.name}`,
      en: `The office has no account for receiving ${from.nameEn} yet`,
    });
  }
  return { depositAccount: next.account, depositHolder: next.holder };
}
