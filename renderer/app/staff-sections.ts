import { Building2, Wallet } from 'lucide-react';
import type { Permission } from '#shared/accounts/permissions';
import { deskLinks, officeLinks } from './navigation';
import type { Section } from './sections';

export const staffSections: readonly Section[] = [
  {
    prefix: '/desk',
    label: { ru: 'Касса', en: 'Desk' },
    icon: Wallet,
    staff: 'read-operations',
    links: deskLinks,
  },
  {
    prefix: '/office',
    label: { ru: 'Управление', en: 'Back office' },
    icon: Building2,
    staff: 'manage-office',
    links: officeLinks,
  },
];

/** Pages that need more than the link which they lie under. */
export const stricterPages: [pattern: string, Permission][] = [
  ['/desk/payment-orders', 'settle-claims'],
  ['/desk/shifts/:id/close', 'work-till'],
  ['/office/vaults/:id/count', 'manage-cash'],
  ['/office/reports/revaluation', 'read-books'],
];
