import { createHash } from 'node:crypto';
import type { CallReply } from '#shared/api/table';
import { DAY_SECONDS, later } from '../clock';
import { spendLimit } from '../limits/limits';
import type { Transact, Tx } from '../office/transact';
import { conflict, forbidden, Refusal } from '../refusal';
import type { Caller } from './caller';

const KEPT_SECONDS = 90 * DAY_SECONDS;
const GUEST = 0;
const KEY = /^[\x21-\x7e]{1,200}$/;

/** A reply as it is sent and stored. */
export interface Answer {
  status: number;
  json: string;
}

export interface KeyedRequest {
  key: string;
  userId: number;
  digest: string;
}

export function keyed(key: string | undefined, caller: Caller, input: unknown): KeyedRequest {
  if (key === undefined || !KEY.test(key)) {
    throw new Refusal(400, 'idempotency_key_required', {
      ru: 'Нужен заголовок Idempotency-Key: до 200 печатных символов ASCII, например UUID',
      en: 'Send an Idempotency-Key header: up to 200 printable ASCII characters, such as a UUID',
    });
  }
  const digest = createHash('sha256').update(JSON.stringify(input)).digest('base64');
  // No caller's key has a space, so each program's keys stand apart from the guests' and from one another's.
  const own = caller.apiKey ? `${caller.apiKey.id} ${key}` : key;
  return { key: own, userId: caller.user?.id ?? GUEST, digest };
}

/** A guest's key is all that it takes to be given the answer again, so it is not stored either. */
function storedKey({ key }: Tx, sent: string): string {
  return key.digest('request key', sent);
}

function asStored(tx: Tx, { key, userId, digest }: KeyedRequest): KeyedRequest {
  return { key: storedKey(tx, key), userId, digest: tx.key.digest('request', digest) };
}

async function firstAnswer(tx: Tx, request: KeyedRequest): Promise<Answer | undefined> {
  // The caller's own use of the key, or its voiding, which holds for every caller.
  const first = await tx.db
    .selectFrom('requests')
    .select(['digest', 'status', 'reply'])
    .where('key', '=', request.key)
    .where((eb) => eb('userId', '=', request.userId).or('digest', 'is', null))
    .limit(1)
    .executeTakeFirst();
  if (!first) return undefined;
  if (first.digest === null) {
    throw conflict('request_voided', {
      ru: 'Запрос опоздал и уже отменён. Повторите его.',
      en: 'This request came too late and was voided. Send it anew.',
    });
  }
  if (first.digest !== request.digest) {
    throw new Refusal(422, 'idempotency_mismatch', {
      ru: 'Этот Idempotency-Key уже использован с другим запросом',
      en: 'This Idempotency-Key was already used with another request',
    });
  }
  return { status: first.status, json: tx.key.unseal(first.reply) };
}

/** A refused or voided key is stored too, so strangers may send only so many. */
async function countUnbooked(tx: Tx, { user, apiKey, address }: Caller): Promise<void> {
  if (user?.staff || apiKey) return;
  await spendLimit(tx, { key: `unbooked:${address}`, max: tx.office.settings.claimsPerMinute, seconds: 60 });
}

async function remember(tx: Tx, request: KeyedRequest, answer: Answer): Promise<Answer> {
  await tx.db
    .insertInto('requests')
    .values({ ...request, status: answer.status, reply: tx.key.seal(answer.json), createdAt: tx.now })
    .execute();
  return answer;
}

/**
 * Does `work` at most once for a key, in the transaction that stores its answer. A 409 is an answer
 * too: a delayed copy of a refused request must not succeed behind its sender's back. Bad input, a
 * rate limit or maintenance leaves the key unused.
 */
export async function answerOnce(
  transact: Transact,
  request: KeyedRequest,
  caller: Caller,
  work: (tx: Tx) => Promise<Answer>,
): Promise<Answer> {
  const once = (answer: (tx: Tx) => Promise<Answer>): Promise<Answer> =>
    transact(async (tx) => {
      const stored = asStored(tx, request);
      return (await firstAnswer(tx, stored)) ?? remember(tx, stored, await answer(tx));
    });
  try {
    return await once(work);
  } catch (error) {
    if (!(error instanceof Refusal) || error.status !== 409) throw error;
    return once(async (tx) => {
      await countUnbooked(tx, caller);
      return { status: error.status, json: JSON.stringify(error.toBody(caller.language)) };
    });
  }
}

export async function outcomeOf(tx: Tx, caller: Caller, sent: string): Promise<CallReply<'service.settle'>> {
  const key = storedKey(tx, sent);
  const first = await tx.db.selectFrom('requests').selectAll().where('key', '=', key).executeTakeFirst();
  if (!first) {
    await countUnbooked(tx, caller);
    await tx.db
      .insertInto('requests')
      .values({ key, userId: GUEST, digest: null, status: 409, reply: tx.key.seal(''), createdAt: tx.now })
      .execute();
  }
  if (!first || first.status >= 400) return { outcome: 'void' };
  if (first.userId !== GUEST && first.userId !== caller.user?.id) {
    throw forbidden({
      ru: 'Войдите в аккаунт, из которого был сделан запрос',
      en: 'Sign in as the account that made this request',
    });
  }
  return { outcome: 'done', reply: JSON.parse(tx.key.unseal(first.reply)) };
}

export async function forgetOldRequests(tx: Tx): Promise<void> {
  await tx.db.deleteFrom('requests').where('createdAt', '<', later(tx.now, -KEPT_SECONDS)).execute();
}
