import type { MailServer, MailServerChange } from '#shared/mail/calls';
import { audit } from '../audit/audit';
import type { Db } from '../db/database';
import { requireShown } from '../office/shown';
import type { Tx } from '../office/transact';
import { invalid } from '../refusal';
import type { OfficeKey } from '../sealing/office-key';
import { endPauses, notifyOfMail } from './outbox';
import type { MailServerRow } from './tables';

export async function readMailServer(db: Db, key: OfficeKey): Promise<MailServerRow | undefined> {
  const server = await db.selectFrom('mailServer').selectAll().executeTakeFirst();
  return server && { ...server, password: key.unseal(server.password) };
}

export function withoutPassword({ host, port, security, username, sender }: MailServer): MailServer {
  return { host, port, security, username, sender };
}

/** The stored password is reused only for the same server. Otherwise a manager could have it sent to a server of their own. */
function passwordFor(change: MailServerChange, stored: MailServerRow | undefined): string {
  if (!change.username) return '';
  if (change.password) return change.password;
  const destination = ['host', 'port', 'security', 'username'] as const;
  if (stored && destination.every((part) => stored[part] === change[part])) return stored.password;
  throw invalid('password', {
    ru: 'Введите пароль для этого сервера и логина',
    en: 'Enter the password for this server and user name',
  });
}

export async function setMailServer(tx: Tx, change: MailServerChange, actorId: number): Promise<MailServer> {
  const server = withoutPassword(change);
  const stored = await readMailServer(tx.db, tx.key);
  const before = stored && withoutPassword(stored);
  if (before) requireShown(change.shown, before, Object.keys(server));
  const password = tx.key.seal(passwordFor(change, stored));
  await tx.db.deleteFrom('mailServer').execute();
  await tx.db
    .insertInto('mailServer')
    .values({ ...server, password })
    .execute();
  await endPauses(tx);
  await audit(tx, { actorId, action: 'mail.server_set', subject: 'mail', details: server, before });
  return server;
}

export async function removeMailServer(tx: Tx, actorId: number): Promise<void> {
  await tx.db.deleteFrom('mailServer').execute();
  await audit(tx, { actorId, action: 'mail.server_removed', subject: 'mail' });
  notifyOfMail(tx);
}
