import { z } from 'zod';
import { isTied, type Ties } from './branch-ties';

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
  /** Count vaults, ship cash, and set what tills usually hold. */
  'manage-cash',
  /** Set the buy and sell prices of cash. */
  'set-prices',
  /** Set directions, feeds and market prices. */
  'set-rates',
  /** Read and export what can be told by branch: vaults, turnover by account, and claims. */
  'read-branch-books',
  /** Read and export the whole office's reports, reserves, statements and ledger. */
  'read-books',
  /** Book the office's own money, reconcile accounts and close months. */
  'keep-books',
  'manage-staff',
  /** Settings, currencies, branches, content, loyalty, mail, keys, health and the audit log. */
  'manage-office',
  'manage-backups',
] as const;
export type Permission = (typeof permissions)[number];

export const staffRole = z.enum(['cashier', 'accountant', 'manager']);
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
  accountant: ['read-operations', 'read-branch-books', 'read-books'],
  manager: permissions,
};

/** What a person keeps when tied to branches. The rest concerns the whole office. */
const ofBranch: readonly Permission[] = [
  ...roles.cashier,
  'approve',
  'supervise',
  'manage-cash',
  'set-prices',
  'read-branch-books',
];

/** What decides an account's permissions. */
export interface Post extends Ties {
  staff: StaffRole | null;
}

export function permissionsOf(post: Post): readonly Permission[] {
  const ofRole = post.staff ? roles[post.staff] : [];
  return isTied(post) ? ofRole.filter((permission) => ofBranch.includes(permission)) : ofRole;
}

export function may(post: Post | null | undefined, permission: Permission): boolean {
  return post ? permissionsOf(post).includes(permission) : false;
}

export function isPermission(name: string): name is Permission {
  return permissions.some((permission) => permission === name);
}
