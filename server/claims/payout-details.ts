import type { PayoutDetails } from '#shared/claims/schemas';
import { checkRequisite } from '#shared/requisites/check';
import { isWalletKey } from '#shared/requisites/wallet-key';
import { memoIn } from '../catalogue/money-accounts';
import type { CurrencyRow, MoneyAccountRow } from '../office/office';
import type { View } from '../office/transact';
import { invalid, REQUIRED } from '../refusal';
import type { ClaimRow } from './tables';

/** Whether one of the office's wallets is known to have this address: it was given to a claim, or a watcher has come to it. */
async function isWalletAddress({ db, office }: View, address: string): Promise<boolean> {
  const wallets = office.moneyAccounts.filter(({ account }) => isWalletKey(account)).map(({ id }) => id);
  if (wallets.length === 0) return false;
  const found = await db
    .selectFrom('walletAddresses')
    .select('address')
    .where('accountId', 'in', wallets)
    .where('address', '=', address)
    .unionAll(
      db
        .selectFrom('claims')
        .select('depositAccount as address')
        .where('depositAccount', '=', address)
        .$narrowType<{ address: string }>(),
    )
    .limit(1)
    .executeTakeFirst();
  return found !== undefined;
}

/** An account that the office may send this currency to, in its canonical spelling. */
export async function payableAccount(
  view: View,
  currency: CurrencyRow,
  field: string,
  typed: string | undefined,
  memo = '',
): Promise<string> {
  if (!typed) throw invalid(field, REQUIRED);
  const checked = checkRequisite(currency.requisite ?? 'text', typed);
  if (!checked.ok) throw invalid(field, checked.message);
  // The office and its customer may use one exchange, whose address is then theirs under different memos.
  const isOwn = (own: MoneyAccountRow): boolean =>
    own.account === checked.account && (!own.memo || !memo || own.memo === memo);
  const isInWallet = currency.requisite === 'bitcoin' && (await isWalletAddress(view, checked.account));
  if (isInWallet || view.office.moneyAccounts.some(isOwn)) {
    throw invalid(field, {
      ru: 'Это реквизиты самого обменника. Укажите свои.',
      en: "This is the office's own deposit account. Enter yours.",
    });
  }
  return checked.account;
}

export async function payoutColumns(
  view: View,
  to: CurrencyRow,
  payout: PayoutDetails | null | undefined,
): Promise<Pick<ClaimRow, 'payoutAccount' | 'payoutHolder' | 'payoutMemo'>> {
  if (to.kind === 'cash') return { payoutAccount: null, payoutHolder: null, payoutMemo: null };
  const memo = memoIn(to, 'payout.memo', payout?.memo);
  return {
    payoutAccount: await payableAccount(view, to, 'payout.account', payout?.account, memo),
    payoutHolder: payout?.holder || null,
    payoutMemo: memo || null,
  };
}
