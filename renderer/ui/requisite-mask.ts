import type { AccountKind } from '#shared/requisites/networks';
import { layOut } from './pattern-mask';

function phoneMask(characters: string): string {
  if (characters.startsWith('+7')) return '+0 000 000-00-00';
  if (characters.startsWith('+')) return `+${'0'.repeat(15)}`;
  return /^[78]/.test(characters) ? '0 000 000-00-00' : '000 000-00-00';
}

const masks: Partial<Record<AccountKind, (characters: string) => string>> = {
  card: () => '0000 0000 0000 0000 000',
  iban: () => `aa00${' ****'.repeat(7)} **`,
  phone: phoneMask,
};

/** Wallet addresses have none: they are pasted, and their letter case matters. */
export function requisiteMask(kind: AccountKind): ((characters: string) => string) | undefined {
  return masks[kind];
}

/** An account in the groups by which people read it. */
export function formatAccount(kind: AccountKind | null | undefined, account: string): string {
  const mask = kind && requisiteMask(kind);
  return (mask && layOut(mask(account), account)) ?? account;
}
