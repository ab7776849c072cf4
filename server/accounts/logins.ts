import { randomUUID } from 'node:crypto';
import type { Selectable } from 'kysely';
import { audit } from '../audit/audit';
import { horizon, isMisdated, later, secondsBetween } from '../clock';
import type { Tables } from '../db/tables';
import type { Login, User } from '../http/caller';
import { viewOf, type Service } from '../office/service';
import type { Tx } from '../office/transact';
import { mustEnrol } from './second-factor';
import { readToken, tokenNotValid, type Token } from './tokens';

/** How long a refresh whose reply was lost can be repeated without its key. */
export const REFRESH_GRACE_SECONDS = 120;

export type LoginRow = Selectable<Tables['logins']>;

/** Reads the account on every request, so that an ended login or a lost right holds at once. */
export async function authenticate(service: Service, bearer: string): Promise<{ user: User; login: Login }> {
  const token = await readToken(service.installation.loginKey, 'access', bearer, service.clock());
  const user = await service.database.reader
    .selectFrom('logins')
    .innerJoin('users', 'users.id', 'logins.userId')
    .select(['users.id', 'users.email', 'users.activated', 'users.staff', 'users.branchIds'])
    .where('logins.id', '=', token.loginId)
    .executeTakeFirst();
  if (!user) throw tokenNotValid();
  const login = { id: token.loginId, accessExpiresAt: token.expiresAt };
  if (user.staff && (await mustEnrol(await viewOf(service), user)))
    return { user: { ...user, staff: null, withheldRole: user.staff }, login };
  return { user, login };
}

/**
 * Copies from before 0.5.0 give away the key that signed logins then. So it is good only for the refresh tokens
 * that were out at the upgrade, and for nothing once they have been used.
 */
export async function readRefreshToken(
  { installation, database, clock }: Service,
  text: string,
): Promise<Token> {
  return readToken(installation.loginKey, 'refresh', text, clock()).catch(async () => {
    const token = await readToken(installation.signingKey, 'refresh', text, clock());
    const wasOut = await database.reader
      .selectFrom('logins')
      .select('id')
      .where('id', '=', token.loginId)
      .where('oldKeyGeneration', '>=', token.generation)
      .executeTakeFirst();
    if (wasOut) return token;
    throw tokenNotValid();
  });
}

function renewal({ now, office }: Tx): Pick<LoginRow, 'refreshedAt' | 'expiresAt'> {
  return { refreshedAt: now, expiresAt: later(now, office.settings.refreshTtlSeconds) };
}

export async function startLogin(
  tx: Tx,
  who: Pick<LoginRow, 'userId' | 'device' | 'address'>,
): Promise<LoginRow> {
  const login = {
    ...who,
    ...renewal(tx),
    id: randomUUID(),
    generation: 1,
    oldKeyGeneration: null,
    refreshKey: null,
    createdAt: tx.now,
  };
  await tx.db.insertInto('logins').values(login).execute();
  return login;
}

export async function endLogin(tx: Tx, id: string): Promise<void> {
  const ended = await tx.db.deleteFrom('logins').where('id', '=', id).returning('userId').execute();
  for (const { userId } of ended) tx.notify({ topic: 'access', to: [`user:${userId}`] });
}

export async function endLoginsOf(tx: Tx, userId: number, exceptId = ''): Promise<void> {
  await tx.db.deleteFrom('logins').where('userId', '=', userId).where('id', '!=', exceptId).execute();
  tx.notify({ topic: 'access', to: [`user:${userId}`] });
}

/**
 * The login after one more refresh, or null if it is over. A reused token has been copied, so that ends it. A client
 * makes up `key` when it asks, so no earlier copy of the token has it, and a repeat that has it is the same request.
 */
export async function rotateLogin(tx: Tx, token: Token, key: string | undefined): Promise<LoginRow | null> {
  const login = await tx.db
    .selectFrom('logins')
    .selectAll()
    .where('id', '=', token.loginId)
    .where('expiresAt', '>', tx.now)
    .executeTakeFirst();
  if (!login) return null;
  if (token.generation === login.generation) {
    const next = { ...renewal(tx), generation: login.generation + 1, refreshKey: key || null };
    await tx.db.updateTable('logins').set(next).where('id', '=', login.id).execute();
    return { ...login, ...next };
  }
  const justRotated =
    !isMisdated(login.refreshedAt, tx.now) &&
    secondsBetween(login.refreshedAt, tx.now) <= REFRESH_GRACE_SECONDS;
  const isRepeat = justRotated || key === login.refreshKey;
  if (isRepeat && token.generation === login.generation - 1) return login;

  await endLogin(tx, login.id);
  await audit(tx, { actorId: null, action: 'login.token_reused', subject: `user:${login.userId}` });
  return null;
}

/** A login that was renewed while the clock ran fast starts its time from now, so that nobody is signed out for it. */
export async function forgetExpiredLogins(tx: Tx): Promise<void> {
  await tx.db.updateTable('logins').set(renewal(tx)).where('refreshedAt', '>', horizon(tx.now)).execute();
  await tx.db.deleteFrom('logins').where('expiresAt', '<', tx.now).execute();
}
