import type { Language, Localized } from '../i18n/language';
import { costCategories, costCategoryNames } from '../reserves/cost-categories';

/** The categories of expenses, and the costs that nobody books as one. */
export const costKinds = [...costCategories, 'restocks', 'rewards', 'differences'] as const;
export type CostKind = (typeof costKinds)[number];

export const costKindNames: Record<CostKind, Localized> = {
  ...costCategoryNames,
  restocks: { ru: 'Закупки дороже рынка', en: 'Restocks above the market' },
  rewards: { ru: 'Реферальные вознаграждения', en: 'Referral rewards' },
  differences: { ru: 'Недостачи и излишки', en: 'Shortages and surpluses' },
};

/** A deal at a till, or a claim. */
export const channels = ['desk', 'online'] as const;
export type Channel = (typeof channels)[number];

export const channelNames: Record<Channel, Localized> = {
  desk: { ru: 'Сделки в кассе', en: 'Deals at the desk' },
  online: { ru: 'Онлайн-заявки', en: 'Online claims' },
};

/** Where money lies or to whom it is owed, in the order of a sheet. Each is how its ledger accounts' names begin. */
export const placeKinds = [
  'money',
  'reserve',
  'vault',
  'till',
  'transit',
  'shipped',
  'customers',
  'referrers',
] as const;
export type PlaceKind = (typeof placeKinds)[number];

const placeKindNames: Record<PlaceKind, Localized> = {
  money: { ru: 'Счёт', en: 'Account' },
  reserve: { ru: 'Не разнесено по счетам', en: 'Unassigned' },
  vault: { ru: 'Хранилище', en: 'Vault' },
  till: { ru: 'Касса', en: 'Till' },
  transit: { ru: 'В пути между кассами', en: 'On its way between tills' },
  shipped: { ru: 'В пути между отделениями', en: 'On its way between branches' },
  customers: { ru: 'Долг перед клиентами', en: 'Owed to customers' },
  referrers: { ru: 'Долг перед пригласившими', en: 'Owed to referrers' },
};

export function placeTitle({ kind, name }: { kind: string; name: string }, language: Language): string {
  const known = placeKinds.find((one) => one === kind);
  // A till's own name says that it is one.
  if (known === 'till') return name;
  return [known ? placeKindNames[known][language] : kind, name].filter(Boolean).join(': ');
}
