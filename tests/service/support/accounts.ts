import { randomUUID } from 'node:crypto';
import type { TestOffice } from './office';

export const PASSWORD = 'correct horse';

/** A new account, signed in and not activated. */
export async function signUp(office: TestOffice, email = `${randomUUID()}@example.com`) {
  await office.guest.call('users.signUp', { body: { email, password: PASSWORD } });
  return { email, client: await office.signIn(email, PASSWORD) };
}

/** What the demo's mailbox has for an address, newest first. */
export async function lettersTo(office: TestOffice, email: string) {
  const { results } = await office.guest.call('mail.demoMailbox', { query: { size: 100 } });
  return results.filter(({ recipient }) => recipient === email);
}

export async function newestCode(office: TestOffice, email: string) {
  return (await lettersTo(office, email))[0]!.code!;
}
