import { hashPassword } from '../accounts/passwords';
import type { Tx } from '../office/transact';

const accounts = [
  { email: 'customer@example.com', staff: null },
  { email: 'cashier@example.com', staff: 'cashier' },
  { email: 'manager@example.com', staff: 'manager' },
] as const;

export async function seedAccounts(tx: Tx): Promise<void> {
  const passwordHash = await hashPassword('demo-password');
  await tx.db
    .insertInto('users')
    .values(accounts.map((account) => ({ ...account, passwordHash, activated: true, createdAt: tx.now })))
    .execute();
}

export async function demoUserId(tx: Tx, role: 'customer' | 'cashier' | 'manager'): Promise<number> {
  const user = await tx.db
    .selectFrom('users')
    .select('id')
    .where('email', '=', `${role}@example.com`)
    .executeTakeFirstOrThrow();
  return user.id;
}
