import { sum, toDecimal } from '#shared/money/amount';
import type { ShareOut } from '#shared/reserves/account-calls';
import { audit } from '../audit/audit';
import { amountIn, amountText, currencyOf } from '../catalogue/currencies';
import { namedAccount } from '../catalogue/money-accounts';
import { moneyAccount, UNASSIGNED } from '../ledger/accounts';
import { balanceOf } from '../ledger/pools';
import { post } from '../ledger/post';
import type { MoneyAccountRow } from '../office/office';
import type { Tx } from '../office/transact';
import { conflict, invalid } from '../refusal';

interface Share {
  accountId: number;
  amount: bigint;
}

async function postShares(tx: Tx, currency: string, shares: Share[], actorId: number): Promise<void> {
  const total = sum(shares.map(({ amount }) => amount));
  const subject = `reserve:${currency}` as const;
  await post(tx, { kind: 'share_out', subject, actorId }, [
    { account: UNASSIGNED, currency, amount: -total },
    ...shares.map(({ accountId, amount }) => ({ account: moneyAccount(accountId), currency, amount })),
  ]);
  const amount = toDecimal(total, currencyOf(tx.office, currency).scale);
  await audit(tx, { actorId, action: 'reserve.shared_out', subject, details: { amount } });
}

/** The unassigned money may be below zero. Either way, sharing out brings it nearer to zero and never past it. */
export async function shareOut(tx: Tx, code: string, input: ShareOut, actorId: number): Promise<void> {
  const currency = currencyOf(tx.office, code);
  const shares = input.shares.map(({ accountId, amount }, index) => {
    namedAccount(tx.office, code, accountId, `shares.${index}.accountId`);
    return { accountId, amount: amountIn(currency, `shares.${index}.amount`, amount) };
  });
  if (shares.every(({ amount }) => amount === 0n))
    throw invalid('shares.0.amount', { ru: 'Ни один остаток не меняется', en: 'No balance would change' });
  const total = sum(shares.map(({ amount }) => amount));
  const unassigned = await balanceOf(tx, UNASSIGNED, code);
  const [least, most] = unassigned < 0n ? [unassigned, 0n] : [0n, unassigned];
  if (total < least || total > most) {
    const [asked, there] = [amountText(total, currency), amountText(unassigned, currency)];
    throw conflict('insufficient_reserve', {
      ru: `На счета уходит ${asked}, а не разнесено ${there}`,
      en: `The accounts would get ${asked}, but ${there} is unassigned`,
    });
  }
  await postShares(tx, code, shares, actorId);
}

/** While a currency has one account, all of its money lies there. */
export async function fillFirstAccount(
  tx: Tx,
  { id, currency }: MoneyAccountRow,
  actorId: number,
): Promise<void> {
  const amount = await balanceOf(tx, UNASSIGNED, currency);
  if (amount !== 0n) await postShares(tx, currency, [{ accountId: id, amount }], actorId);
}
