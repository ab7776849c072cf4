import type { SavedCard } from '#shared/cards/calls';

export function cardName({ label, account }: SavedCard): string {
  return label ? `${label} ${account}` : account;
}
