import { CreditCard, Gift, ReceiptText, Settings, Ticket, type LucideIcon } from 'lucide-react';
import type { ComponentType } from 'react';
import type { Permission } from '#shared/accounts/permissions';
import type { Feature } from '#shared/first-start/features';
import type { Localized } from '#shared/i18n/language';

export interface NavLink {
  path: string;
  label: Localized;
}

export interface PageLink extends NavLink {
  /** For its page and those below it, in place of the section's permission. */
  needs?: Permission;
  /** It is left out while the office does not use this. */
  feature?: Feature;
  /** After the label, such as a count of what is waiting. */
  badge?: ComponentType;
}

/** A line of a section's menu. It leads to its first page, and the others are tabs beside that one. */
export interface MenuEntry {
  icon: LucideIcon;
  /** For several pages. One page goes by its own label. */
  label?: Localized;
  /** The heading that it goes under. Entries with none come first. */
  group?: Localized;
  pages: readonly PageLink[];
}

/** Beside the logo. There is room for about five. */
export const headerLinks: readonly NavLink[] = [
  { path: '/', label: { ru: 'Обмен', en: 'Exchange' } },
  { path: '/cash', label: { ru: 'Наличные', en: 'Cash' } },
  { path: '/faq', label: { ru: 'Вопросы', en: 'FAQ' } },
];

export const footerLinks: readonly NavLink[] = [
  { path: '/discounts', label: { ru: 'Скидки', en: 'Discounts' } },
  { path: '/news', label: { ru: 'Новости', en: 'News' } },
  { path: '/contest', label: { ru: 'Конкурс', en: 'Contest' } },
  { path: '/rules', label: { ru: 'Правила', en: 'Rules' } },
  { path: '/aml-kyc', label: { ru: 'AML/KYC', en: 'AML/KYC' } },
  { path: '/partners', label: { ru: 'Партнёрам', en: 'Partners' } },
  { path: '/contacts', label: { ru: 'Контакты', en: 'Contacts' } },
];

export const accountLinks: readonly (NavLink & { icon: LucideIcon })[] = [
  { path: '/account/orders', icon: ReceiptText, label: { ru: 'Мои заявки', en: 'My claims' } },
  { path: '/account/cards', icon: CreditCard, label: { ru: 'Карты и кошельки', en: 'Cards and wallets' } },
  { path: '/account/promocodes', icon: Ticket, label: { ru: 'Промокоды', en: 'Promo codes' } },
  { path: '/account/referrer', icon: Gift, label: { ru: 'Приглашения', en: 'Referrals' } },
  { path: '/account/settings', icon: Settings, label: { ru: 'Настройки', en: 'Settings' } },
];
