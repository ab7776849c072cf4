import type { DepositAccount } from '#shared/catalogue/currency-calls';
import type { Currency } from '#shared/rates/schemas';
import { formatAccount } from '../../ui/requisite-mask';

const MAX_SHOWN = 30;

/** A card or a phone in full, and a long address by its ends. */
export function shortAccount(currency: Currency | undefined, account: string): string {
  const whole = formatAccount(currency?.requisite, account);
  return whole.length > MAX_SHOWN ? `${whole.slice(0, 10)}…${whole.slice(-8)}` : whole;
}

export function accountName(currency: Currency | undefined, { account, holder }: DepositAccount): string {
  return [shortAccount(currency, account), holder].filter(Boolean).join(' · ');
}

export function accountPath({ id }: { id: number }): string {
  return `/office/money-accounts/${id}`;
}
