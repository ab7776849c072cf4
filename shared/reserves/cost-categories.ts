/** What an expense was for. A payout fee is always `bank`. These are stored, so none may be renamed. */
export const costCategories = [
  'rent',
  'wages',
  'bank',
  'taxes',
  'advertising',
  'security',
  'services',
  'other',
] as const;
export type CostCategory = (typeof costCategories)[number];

export const costCategoryNames = {
  rent: { ru: 'Аренда', en: 'Rent' },
  wages: { ru: 'Зарплата', en: 'Wages' },
  bank: { ru: 'Комиссии банков и сетей', en: 'Bank and network fees' },
  taxes: { ru: 'Налоги', en: 'Taxes' },
  advertising: { ru: 'Реклама', en: 'Advertising' },
  security: { ru: 'Охрана и инкассация', en: 'Security and cash transport' },
  services: { ru: 'Связь и сервисы', en: 'Communications and services' },
  other: { ru: 'Прочее', en: 'Other' },
} satisfies Record<CostCategory, object>;
