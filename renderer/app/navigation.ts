import { CircleHelp, Inbox, type LucideIcon } from 'lucide-react';
import type { Localized } from '#shared/i18n/language';

export interface NavLink {
  path: string;
  label: Localized;
}

export interface SectionLink extends NavLink {
  icon: LucideIcon;
}

/** Beside the logo. There is room for about five. */
export const headerLinks: readonly NavLink[] = [{ path: '/', label: { ru: 'Обмен', en: 'Exchange' } }];

export const footerLinks: readonly NavLink[] = [];

export const accountLinks: readonly SectionLink[] = [];

export const deskLinks: readonly SectionLink[] = [
  { path: '/desk', icon: Inbox, label: { ru: 'Заявки', en: 'Claims' } },
  { path: '/desk/unmatched', icon: CircleHelp, label: { ru: 'Неопознанные', en: 'Unmatched' } },
];

export const officeLinks: readonly SectionLink[] = [];
