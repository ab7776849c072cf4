import {
  Activity,
  ArrowLeftRight,
  BadgePercent,
  Ban,
  Banknote,
  BookOpenText,
  CalendarClock,
  ChartColumn,
  Clock,
  Coins,
  CreditCard,
  DatabaseBackup,
  FileSpreadsheet,
  Gift,
  HandCoins,
  HeartPulse,
  IdCard,
  Hourglass,
  Inbox,
  KeyRound,
  Landmark,
  LayoutDashboard,
  LockKeyhole,
  Mail,
  MessagesSquare,
  Newspaper,
  PackagePlus,
  Palette,
  Radar,
  ReceiptText,
  Rss,
  ScrollText,
  Settings,
  ShieldCheck,
  Store,
  Ticket,
  TrendingUp,
  Trophy,
  Users,
  Vault,
  type LucideIcon,
} from 'lucide-react';
import type { ComponentType } from 'react';
import type { Permission } from '#shared/accounts/permissions';
import type { Localized } from '#shared/i18n/language';
import { later } from '../ui/later';

export interface NavLink {
  path: string;
  label: Localized;
}

/** The groups of a long menu, from the top. One is open at a time. */
export const linkGroups = {
  rates: { ru: 'Курсы', en: 'Rates' },
  money: { ru: 'Деньги', en: 'Money' },
  customers: { ru: 'Клиенты', en: 'Customers' },
  content: { ru: 'Публикации и связь', en: 'Content and contact' },
  office: { ru: 'Обменник', en: 'The office' },
} satisfies Record<string, Localized>;

export interface SectionLink extends NavLink {
  icon: LucideIcon;
  /** For its page and those below it, in place of the section's permission. */
  needs?: Permission;
  /** The heading that it goes under. Links with none come first. */
  group?: keyof typeof linkGroups;
  /** After the label, such as a count of what is waiting. */
  badge?: ComponentType;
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

export const accountLinks: readonly SectionLink[] = [
  { path: '/account/orders', icon: ReceiptText, label: { ru: 'Мои заявки', en: 'My claims' } },
  { path: '/account/cards', icon: CreditCard, label: { ru: 'Карты и кошельки', en: 'Cards and wallets' } },
  { path: '/account/promocodes', icon: Ticket, label: { ru: 'Промокоды', en: 'Promo codes' } },
  { path: '/account/referrer', icon: Gift, label: { ru: 'Приглашения', en: 'Referrals' } },
  { path: '/account/settings', icon: Settings, label: { ru: 'Настройки', en: 'Settings' } },
];

export const deskLinks: readonly SectionLink[] = [
  { path: '/desk', icon: Inbox, label: { ru: 'Заявки', en: 'Claims' } },
  {
    path: '/desk/payments',
    icon: Landmark,
    label: { ru: 'Платежи', en: 'Payments' },
    badge: later(() => import('../features/payments/inbox-badge')),
  },
  {
    path: '/desk/deal',
    needs: 'work-till',
    icon: ArrowLeftRight,
    label: { ru: 'Обмен наличных', en: 'Walk-in deal' },
  },
  { path: '/desk/register', icon: BookOpenText, label: { ru: 'Журнал', en: 'Register' } },
  {
    path: '/desk/customers',
    needs: 'find-customers',
    icon: Users,
    label: { ru: 'Клиенты', en: 'Customers' },
  },
  { path: '/desk/shifts', icon: CalendarClock, label: { ru: 'Смены', en: 'Shifts' } },
  {
    path: '/desk/verifications',
    needs: 'check-identity',
    icon: ShieldCheck,
    label: { ru: 'Проверки', en: 'Identity checks' },
  },
  {
    path: '/desk/unpaid',
    needs: 'settle-claims',
    icon: Hourglass,
    label: { ru: 'Без оплаты', en: 'Unpaid' },
  },
  {
    path: '/desk/chat',
    needs: 'answer-chats',
    icon: MessagesSquare,
    label: { ru: 'Чат', en: 'Chat' },
    badge: later(() => import('../features/chat/inbox-badge')),
  },
];

export const officeLinks: readonly SectionLink[] = [
  { path: '/office', needs: 'read-books', icon: LayoutDashboard, label: { ru: 'Обзор', en: 'Overview' } },
  { path: '/office/health', icon: HeartPulse, label: { ru: 'Состояние', en: 'Health' } },
  {
    path: '/office/price-list',
    needs: 'set-prices',
    icon: Banknote,
    group: 'rates',
    label: { ru: 'Прайс-лист', en: 'Price list' },
    badge: later(() => import('../features/rates/unsaved-prices-badge')),
  },
  {
    path: '/office/market',
    needs: 'set-rates',
    icon: Activity,
    group: 'rates',
    label: { ru: 'Рыночные цены', en: 'Market prices' },
  },
  {
    path: '/office/directions',
    needs: 'set-rates',
    icon: TrendingUp,
    group: 'rates',
    label: { ru: 'Направления', en: 'Directions' },
    badge: later(() => import('../features/rates/paused-badge')),
  },
  { path: '/office/currencies', icon: Coins, group: 'rates', label: { ru: 'Валюты', en: 'Currencies' } },
  {
    path: '/office/feeds',
    needs: 'set-rates',
    icon: Rss,
    group: 'rates',
    label: { ru: 'Источники курсов', en: 'Rate feeds' },
  },
  {
    path: '/office/rate-sheet',
    needs: 'set-rates',
    icon: FileSpreadsheet,
    group: 'rates',
    label: { ru: 'Таблица курсов', en: 'Rate sheet' },
  },
  { path: '/office/monitoring', icon: Radar, group: 'rates', label: { ru: 'Мониторинги', en: 'Monitoring' } },
  {
    path: '/office/reports',
    needs: 'read-branch-books',
    icon: ChartColumn,
    group: 'money',
    label: { ru: 'Отчёты', en: 'Reports' },
  },
  {
    path: '/office/reserves',
    needs: 'read-books',
    icon: Vault,
    group: 'money',
    label: { ru: 'Резервы', en: 'Reserves' },
  },
  {
    path: '/office/vaults',
    needs: 'read-branch-books',
    icon: Banknote,
    group: 'money',
    label: { ru: 'Хранилища', en: 'Vaults' },
  },
  {
    path: '/office/money-accounts',
    needs: 'read-books',
    icon: CreditCard,
    group: 'money',
    label: { ru: 'Счета', en: 'Accounts' },
  },
  {
    path: '/office/bookings',
    needs: 'read-books',
    icon: PackagePlus,
    group: 'money',
    label: { ru: 'Закупки и расходы', en: 'Restocks and costs' },
  },
  {
    path: '/office/withdrawals',
    icon: HandCoins,
    group: 'money',
    label: { ru: 'Выводы', en: 'Withdrawals' },
  },
  {
    path: '/office/customers',
    needs: 'read-customers',
    icon: Users,
    group: 'customers',
    label: { ru: 'Клиенты', en: 'Customers' },
  },
  {
    path: '/office/loyalty',
    icon: BadgePercent,
    group: 'customers',
    label: { ru: 'Скидки', en: 'Discounts' },
  },
  {
    path: '/office/promocodes',
    icon: Ticket,
    group: 'customers',
    label: { ru: 'Промокоды', en: 'Promo codes' },
  },
  { path: '/office/contests', icon: Trophy, group: 'customers', label: { ru: 'Конкурсы', en: 'Contests' } },
  {
    path: '/office/verification',
    icon: ShieldCheck,
    group: 'customers',
    label: { ru: 'Пороги проверок', en: 'Check thresholds' },
  },
  {
    path: '/office/blocks',
    needs: 'block-customers',
    icon: Ban,
    group: 'customers',
    label: { ru: 'Стоп-лист', en: 'Block list' },
  },
  {
    path: '/office/content',
    icon: Newspaper,
    group: 'content',
    label: { ru: 'Страницы, новости', en: 'Pages and news' },
  },
  {
    path: '/office/look',
    icon: Palette,
    group: 'content',
    label: { ru: 'Оформление и сайт', en: 'Look and site' },
  },
  { path: '/office/chat', icon: MessagesSquare, group: 'content', label: { ru: 'Чат', en: 'Chat' } },
  { path: '/office/mail', icon: Mail, group: 'content', label: { ru: 'Почта', en: 'Mail' } },
  {
    path: '/office/branches',
    icon: Store,
    group: 'office',
    label: { ru: 'Отделения и кассы', en: 'Branches and tills' },
  },
  { path: '/office/hours', icon: Clock, group: 'office', label: { ru: 'Часы работы', en: 'Opening hours' } },
  {
    path: '/office/staff',
    needs: 'manage-staff',
    icon: IdCard,
    group: 'office',
    label: { ru: 'Сотрудники', en: 'Staff' },
  },
  {
    path: '/office/safeguards',
    icon: LockKeyhole,
    group: 'office',
    label: { ru: 'Защита', en: 'Safeguards' },
  },
  { path: '/office/api-keys', icon: KeyRound, group: 'office', label: { ru: 'Ключи API', en: 'API keys' } },
  { path: '/office/settings', icon: Settings, group: 'office', label: { ru: 'Настройки', en: 'Settings' } },
  {
    path: '/office/backups',
    needs: 'manage-backups',
    icon: DatabaseBackup,
    group: 'office',
    label: { ru: 'Резервные копии', en: 'Backups' },
  },
  {
    path: '/office/audit',
    icon: ScrollText,
    group: 'office',
    label: { ru: 'Журнал действий', en: 'Audit log' },
  },
];
