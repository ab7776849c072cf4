import {
  ArrowLeftRight,
  BadgePercent,
  Banknote,
  BookOpenText,
  CalendarClock,
  ChartColumn,
  CirclePlus,
  Globe,
  HeartPulse,
  Hourglass,
  IdCard,
  Inbox,
  Landmark,
  LayoutDashboard,
  MessagesSquare,
  ShieldCheck,
  Store,
  TrendingUp,
  Users,
  Vault,
} from 'lucide-react';
import { later } from '../ui/later';
import type { MenuEntry } from './navigation';

const records = { ru: 'Записи', en: 'Records' };
const attracting = { ru: 'Привлечение', en: 'Attracting customers' };
const settingUp = { ru: 'Настройка', en: 'Setting up' };

export const deskMenu: readonly MenuEntry[] = [
  { icon: Inbox, pages: [{ path: '/desk', feature: 'claims', label: { ru: 'Заявки', en: 'Claims' } }] },
  {
    icon: ArrowLeftRight,
    pages: [
      {
        path: '/desk/deal',
        needs: 'work-till',
        feature: 'cash',
        label: { ru: 'Обмен наличных', en: 'Walk-in deal' },
      },
    ],
  },
  {
    icon: Landmark,
    pages: [
      {
        path: '/desk/payments',
        feature: 'transfers',
        label: { ru: 'Платежи', en: 'Payments' },
        badge: later(() => import('../features/payments/inbox-badge')),
      },
    ],
  },
  {
    icon: MessagesSquare,
    pages: [
      {
        path: '/desk/chat',
        needs: 'answer-chats',
        feature: 'site',
        label: { ru: 'Чат', en: 'Chat' },
        badge: later(() => import('../features/chat/inbox-badge')),
      },
    ],
  },
  {
    icon: ShieldCheck,
    pages: [
      {
        path: '/desk/verifications',
        needs: 'check-identity',
        feature: 'checks',
        label: { ru: 'Проверки', en: 'Identity checks' },
      },
    ],
  },
  {
    icon: Hourglass,
    pages: [
      {
        path: '/desk/unpaid',
        needs: 'settle-claims',
        feature: 'claims',
        label: { ru: 'Без оплаты', en: 'Unpaid' },
      },
    ],
  },
  {
    icon: Users,
    group: records,
    pages: [{ path: '/desk/customers', needs: 'find-customers', label: { ru: 'Клиенты', en: 'Customers' } }],
  },
  {
    icon: BookOpenText,
    group: records,
    pages: [{ path: '/desk/register', feature: 'cash', label: { ru: 'Журнал', en: 'Register' } }],
  },
  {
    icon: CalendarClock,
    group: records,
    pages: [{ path: '/desk/shifts', feature: 'cash', label: { ru: 'Смены', en: 'Shifts' } }],
  },
];

/** By the owner's jobs, the daily ones first. It must fit a window 768 px high, so a new page is usually a tab. */
export const officeMenu: readonly MenuEntry[] = [
  {
    icon: LayoutDashboard,
    pages: [{ path: '/office', needs: 'read-books', label: { ru: 'Обзор', en: 'Overview' } }],
  },
  {
    icon: Banknote,
    pages: [
      {
        path: '/office/price-list',
        needs: 'set-prices',
        feature: 'cash',
        label: { ru: 'Прайс-лист', en: 'Price list' },
        badge: later(() => import('../features/rates/unsaved-prices-badge')),
      },
    ],
  },
  {
    icon: TrendingUp,
    label: { ru: 'Курсы', en: 'Rates' },
    pages: [
      { path: '/office/market', needs: 'set-rates', label: { ru: 'Рыночные цены', en: 'Market prices' } },
      {
        path: '/office/directions',
        needs: 'set-rates',
        label: { ru: 'Направления', en: 'Directions' },
        badge: later(() => import('../features/rates/paused-badge')),
      },
      {
        path: '/office/feeds',
        needs: 'set-rates',
        feature: 'feeds',
        label: { ru: 'Источники курсов', en: 'Rate feeds' },
      },
      {
        path: '/office/rate-sheet',
        needs: 'set-rates',
        feature: 'transfers',
        label: { ru: 'Таблица курсов', en: 'Rate sheet' },
      },
    ],
  },
  {
    icon: Vault,
    label: { ru: 'Деньги', en: 'Money' },
    pages: [
      { path: '/office/reserves', needs: 'read-books', label: { ru: 'Резервы', en: 'Reserves' } },
      {
        path: '/office/vaults',
        needs: 'read-branch-books',
        feature: 'cash',
        label: { ru: 'Хранилища', en: 'Vaults' },
      },
      {
        path: '/office/money-accounts',
        needs: 'read-books',
        feature: 'transfers',
        label: { ru: 'Счета', en: 'Accounts' },
      },
      {
        path: '/office/bookings',
        needs: 'read-books',
        label: { ru: 'Закупки и расходы', en: 'Restocks and costs' },
      },
      { path: '/office/api-keys', feature: 'transfers', label: { ru: 'Ключи API', en: 'API keys' } },
    ],
  },
  {
    icon: ChartColumn,
    pages: [{ path: '/office/reports', needs: 'read-branch-books', label: { ru: 'Отчёты', en: 'Reports' } }],
  },
  {
    icon: Users,
    label: { ru: 'Клиенты', en: 'Customers' },
    pages: [
      { path: '/office/customers', needs: 'read-customers', label: { ru: 'Клиенты', en: 'Customers' } },
      {
        path: '/office/verification',
        label: { ru: 'Пороги проверок', en: 'Check thresholds' },
      },
      {
        path: '/office/blocks',
        needs: 'block-customers',
        feature: 'blocks',
        label: { ru: 'Стоп-лист', en: 'Block list' },
      },
      {
        path: '/office/personal-data',
        needs: 'manage-customers',
        label: { ru: 'Импорт и хранение', en: 'Import and retention' },
      },
    ],
  },
  {
    icon: Globe,
    label: { ru: 'Сайт', en: 'Site' },
    group: attracting,
    pages: [
      { path: '/office/content', feature: 'site', label: { ru: 'Страницы, новости', en: 'Pages and news' } },
      { path: '/office/chat', feature: 'site', label: { ru: 'Чат', en: 'Chat' } },
      { path: '/office/monitoring', feature: 'site', label: { ru: 'Мониторинги', en: 'Monitoring' } },
    ],
  },
  {
    icon: BadgePercent,
    label: { ru: 'Лояльность', en: 'Loyalty' },
    group: attracting,
    pages: [
      { path: '/office/loyalty', feature: 'loyalty', label: { ru: 'Скидки', en: 'Discounts' } },
      { path: '/office/promocodes', feature: 'loyalty', label: { ru: 'Промокоды', en: 'Promo codes' } },
      { path: '/office/contests', feature: 'loyalty', label: { ru: 'Конкурсы', en: 'Contests' } },
      { path: '/office/withdrawals', feature: 'loyalty', label: { ru: 'Выводы', en: 'Withdrawals' } },
    ],
  },
  {
    icon: Store,
    label: { ru: 'Обменник', en: 'The office' },
    group: settingUp,
    pages: [
      { path: '/office/settings', label: { ru: 'Настройки', en: 'Settings' } },
      { path: '/office/currencies', label: { ru: 'Валюты', en: 'Currencies' } },
      { path: '/office/branches', label: { ru: 'Отделения и кассы', en: 'Branches and tills' } },
      { path: '/office/hours', feature: 'claims', label: { ru: 'Часы работы', en: 'Opening hours' } },
      { path: '/office/look', label: { ru: 'Оформление и сайт', en: 'Look and site' } },
    ],
  },
  {
    icon: IdCard,
    label: { ru: 'Сотрудники', en: 'Staff' },
    group: settingUp,
    pages: [
      { path: '/office/staff', needs: 'manage-staff', label: { ru: 'Сотрудники', en: 'Staff' } },
      { path: '/office/safeguards', label: { ru: 'Защита', en: 'Safeguards' } },
      { path: '/office/audit', label: { ru: 'Журнал действий', en: 'Audit log' } },
    ],
  },
  {
    icon: HeartPulse,
    label: { ru: 'Обслуживание', en: 'Upkeep' },
    group: settingUp,
    pages: [
      { path: '/office/health', label: { ru: 'Состояние', en: 'Health' } },
      { path: '/office/backups', needs: 'manage-backups', label: { ru: 'Резервные копии', en: 'Backups' } },
      { path: '/office/mail', label: { ru: 'Почта', en: 'Mail' } },
    ],
  },
  {
    icon: CirclePlus,
    group: settingUp,
    pages: [{ path: '/office/features', label: { ru: 'Возможности', en: 'Features' } }],
  },
];
