import { z } from 'zod';

/** What staff may do, by job. A call's entry names the one that it needs. */
export const permissions = [
  /** See the queue, claims, the payments' inbox, tills, shifts and the register. All staff have it. */
  'read-operations',
  /** Keep a shift: deals, visits, counts and cash orders. */
  'work-till',
  /** Take claims, record and explain customers' payments, pay out and refund. */
  'settle-claims',
  'answer-chats',
  /** Open identity documents, and decide checks. */
  'check-identity',
  /** Look up the customer who stands at the desk. */
  'find-customers',
  /** List customers, and open their whole records. */
  'read-customers',
  /** Merge, import, export and erase customers. */
  'manage-customers',
  'block-customers',
  /** Approve what a colleague may not do alone. */
  'approve',
  /** Undo mistaken records, freeze claims, and step into a colleague's shift or claim. */
  'supervise',
  /** Count vaults, ship cash, and arrange a branch's tills. */
  'manage-cash',
  /** Set the buy and sell prices of cash. */
  'set-prices',
  /** Set directions, feeds and market prices. */
  'set-rates',
  /** Read and export reports, reserves, statements and the ledger. */
  'read-books',
  /** Book the office's own money, reconcile accounts and close months. */
  'keep-books',
  'manage-staff',
  /** Settings, currencies, branches, content, loyalty, mail, keys, health and the audit log. */
  'manage-office',
  'manage-backups',
] as const;
export type Permission = (typeof permissions)[number];

export const staffRole = z.enum(['cashier', 'manager']);
export type StaffRole = z.infer<typeof staffRole>;

const roles: Record<StaffRole, readonly Permission[]> = {
  cashier: [
    'read-operations',
    'work-till',
    'settle-claims',
    'answer-chats',
    'check-identity',
    'find-customers',
  ],
  manager: permissions,
};

export function isPermission(name: string): name is Permission {
  return permissions.some((permission) => permission === name);
}

export function may(person: { staff: StaffRole | null } | null | undefined, permission: Permission): boolean {
  return Boolean(person?.staff && roles[person.staff].includes(permission));
}

/** For finding people in SQL: `where('staff', 'in', rolesThatMay('approve'))`. */
export function rolesThatMay(permission: Permission): StaffRole[] {
  return staffRole.options.filter((staff) => may({ staff }, permission));
}
