import type { Permission } from '#shared/accounts/permissions';
import type { Section } from './sections';
import { deskMenu, officeMenu } from './staff-menus';

export const staffSections: readonly Section[] = [
  {
    prefix: '/desk',
    label: { ru: 'Касса', en: 'Desk' },
    staff: 'read-operations',
    menu: deskMenu,
  },
  {
    prefix: '/office',
    label: { ru: 'Управление', en: 'Back office' },
    staff: 'manage-office',
    menu: officeMenu,
  },
];

/** Pages that need more than the link which they lie under. */
export const stricterPages: [pattern: string, Permission][] = [
  ['/desk/payment-orders', 'settle-claims'],
  ['/desk/shifts/:id/close', 'work-till'],
  ['/office/vaults/:id/count', 'manage-cash'],
  ['/office/reports/revaluation', 'read-books'],
];
