export interface Payer {
  id: number;
  pays: boolean;
  frozen: boolean;
  balance: bigint;
}

/**
 * The account to send `amount` from: the first paying one that covers it. Money that goes back as it came prefers the
 * account that it `cameTo`, whatever that one is for.
 */
export function coveringAccount<Account extends Payer>(
  accounts: readonly Account[],
  amount: bigint,
  cameTo?: number | null,
): Account | undefined {
  const covering = accounts.filter(({ frozen, balance }) => !frozen && balance >= amount);
  return covering.find(({ id }) => id === cameTo) ?? covering.find(({ pays }) => pays);
}
