import { createHash, randomBytes, randomUUID } from 'node:crypto';
import { base32crockford } from '@scure/base';
import { horizon, HOUR_SECONDS, later } from '../clock';
import { checkLimit, spendLimit } from '../limits/limits';
import type { Tx } from '../office/transact';
import { invalid, type Refusal } from '../refusal';
import type { CodePurpose } from './tables';

export const CODE_TTL_HOURS: Record<CodePurpose, number> = { activation: 48, restore: 1 };

/** Two spellings of one right: whichever is used first ends both. */
export interface Code {
  /** Such as `7K2M-Q9XD-4TBE`. It comes with no address, so it has to be long: 60 bits. */
  typed: string;
  uuid: string;
}

/** Letter case, spaces and dashes do not count, and letters that look like digits are those digits. */
export function plainCode(code: string): string {
  return code
    .toUpperCase()
    .replace(/[\s\p{Pd}]/gu, '')
    .replaceAll('O', '0')
    .replace(/[IL]/g, '1');
}

function hashOf(code: string): string {
  return createHash('sha256').update(plainCode(code)).digest('hex');
}

export function typableCode(): string {
  const signs = base32crockford.encode(randomBytes(10));
  return [0, 4, 8].map((at) => signs.slice(at, at + 4)).join('-');
}

export async function issueCode(tx: Tx, userId: number, purpose: CodePurpose): Promise<Code> {
  const code = { typed: typableCode(), uuid: randomUUID() };
  const expiresAt = later(tx.now, CODE_TTL_HOURS[purpose] * HOUR_SECONDS);
  await tx.db
    .insertInto('codes')
    .values([code.typed, code.uuid].map((text) => ({ hash: hashOf(text), purpose, userId, expiresAt })))
    .execute();
  return code;
}

export async function dropCodes(tx: Tx, userId: number, purpose: CodePurpose): Promise<void> {
  await tx.db.deleteFrom('codes').where('userId', '=', userId).where('purpose', '=', purpose).execute();
}

/** The account that a code was sent to. The refusal is returned, so that the wrong guess stays counted. */
export async function ownerOfCode(
  tx: Tx,
  purpose: CodePurpose,
  code: string,
  address: string,
): Promise<{ id: number; email: string } | Refusal> {
  const guesses = { key: `code:${address}`, max: 30, seconds: 15 * 60 };
  await checkLimit(tx, guesses);
  const owner = await tx.db
    .selectFrom('codes')
    .innerJoin('users', 'users.id', 'codes.userId')
    .select(['users.id', 'users.email'])
    .where('hash', '=', hashOf(code))
    .where('purpose', '=', purpose)
    .where('expiresAt', '>', tx.now)
    .where('expiresAt', '<=', horizon(tx.now, CODE_TTL_HOURS[purpose] * HOUR_SECONDS))
    .executeTakeFirst();
  if (owner) return owner;
  await spendLimit(tx, guesses);
  return invalid('code', {
    ru: 'Код не подошёл: в нём ошибка, он устарел или уже использован',
    en: 'This code does not work: it is mistyped, too old or already used',
  });
}

export async function forgetExpiredCodes(tx: Tx): Promise<void> {
  await tx.db.deleteFrom('codes').where('expiresAt', '<=', tx.now).execute();
}
