import type { StaffRole } from '#shared/accounts/permissions';
import { hashPassword } from '../accounts/passwords';
import type { User } from '../http/caller';
import type { Tx } from '../office/transact';

const accounts = [
  { email: 'customer@example.com', staff: null },
  { email: 'cashier@example.com', staff: 'cashier' },
  { email: 'manager@example.com', staff: 'manager' },
  { email: 'accountant@example.com', staff: 'accountant' },
] as const;

export async function seedAccounts(tx: Tx): Promise<void> {
  const passwordHash = await hashPassword('demo-password');
  await tx.db
    .insertInto('users')
    .values(accounts.map((account) => ({ ...account, passwordHash, activated: true, createdAt: tx.now })))
    .execute();
}

type DemoName = 'customer' | 'cashier' | 'manager' | 'invited';

export function demoUser(tx: Tx, name: DemoName): Promise<User & { passwordHash: string }> {
  return tx.db
    .selectFrom('users')
    .selectAll()
    .where('email', '=', `${name}@example.com`)
    .executeTakeFirstOrThrow();
}

export async function demoUserId(tx: Tx, name: DemoName): Promise<number> {
  return (await demoUser(tx, name)).id;
}

/** With the password of all the others. */
export async function addDemoUser(tx: Tx, name: string, staff: StaffRole | null): Promise<User> {
  const { passwordHash } = await demoUser(tx, 'customer');
  return tx.db
    .insertInto('users')
    .values({ email: `${name}@example.com`, staff, passwordHash, activated: true, createdAt: tx.now })
    .returningAll()
    .executeTakeFirstOrThrow();
}
