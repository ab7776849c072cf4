import { hkdfSync, randomBytes } from 'node:crypto';
import { bech32 } from '@scure/base';
import { IDENTITY_PREFIX, identityIn } from '#shared/backups/recovery-key';
import type { Time } from '../clock';
import type { Db } from '../db/database';
import { readFact, writeFact } from '../office/facts';
import { invalid } from '../refusal';
import { OfficeKey } from '../sealing/office-key';
import { age, unwrap, wrap, type Lock } from './age';

const FACT = 'recoveryKey';

/** A recovery key as a person gave it. It is never stored. */
export interface Paper {
  identity: string;
  recipient: string;
  id: string;
}

/** All that the office keeps of its recovery key. */
export interface Recovery extends Lock {
  id: string;
  recipient: string;
  confirmedAt: Time;
  officeKeyId: string;
  /** This key and those that it has replaced, newest first. */
  lineage: { id: string; salt: string }[];
}

/** Printed on the paper and put in a backup's name, to tell which goes with which. */
export function idOf(recipient: string): string {
  return recipient.slice(-6).toUpperCase();
}

/** Refuses, at the field `recoveryKey`, what cannot be a key. */
export async function readPaper(typed: string): Promise<Paper> {
  const identity = identityIn(typed);
  if (typeof identity !== 'string') throw invalid('recoveryKey', identity);
  // The library's error quotes the key, so it goes no further.
  const recipient = await (await age()).identityToRecipient(identity).catch(() => {
    throw invalid('recoveryKey', {
      ru: 'В ключе опечатка. Сверьте его с бумагой знак за знаком.',
      en: 'The key has a typing mistake. Compare it with the paper sign by sign.',
    });
  });
  return { identity, recipient, id: idOf(recipient) };
}

export async function readRecovery(db: Db): Promise<Recovery | undefined> {
  const stored = await readFact(db, FACT);
  return stored ? (JSON.parse(stored) as Recovery) : undefined;
}

export async function writeRecovery(db: Db, recovery: Recovery): Promise<void> {
  await writeFact(db, FACT, JSON.stringify(recovery));
}

export async function hasRecoveryKey(db: Db): Promise<boolean> {
  return (await readRecovery(db)) !== undefined;
}

/**
 * Opens the office's backups on its own machine, with no paper. Each recovery key brings a new salt, since
 * a replaced paper and an old backup give away the office key, and must not open the backups that follow.
 */
function ownIdentity(key: OfficeKey, salt: string): string {
  const secret = new Uint8Array(hkdfSync('sha256', key.toText(), salt, 'obmen backups', 32));
  return bech32.encodeFromBytes(IDENTITY_PREFIX.slice(0, -1), secret).toUpperCase();
}

export function ownIdentities(key: OfficeKey, { lineage }: Recovery): string[] {
  return lineage.map(({ salt }) => ownIdentity(key, salt));
}

/** Whether `id` is the recovery key, or has been. */
export function knows({ lineage }: Recovery, id: string): boolean {
  return lineage.some((key) => key.id === id);
}

/** Makes `recipient` the recovery key of the office that `key` seals, after `earlier`. */
export async function recoveryFor(
  { recipient, confirmedAt }: Pick<Recovery, 'recipient' | 'confirmedAt'>,
  key: OfficeKey,
  earlier: Recovery | undefined,
): Promise<Recovery> {
  const [id, salt] = [idOf(recipient), randomBytes(16).toString('base64')];
  return {
    id,
    recipient,
    confirmedAt,
    officeKeyId: key.id,
    lineage: [{ id, salt }, ...(earlier?.lineage ?? [])],
    recipients: [recipient, await (await age()).identityToRecipient(ownIdentity(key, salt))],
    wrappedOfficeKey: await wrap(key.toText(), recipient),
  };
}

/** The key of the office in `db`, for whoever has its recovery key. Refuses at the field `recoveryKey`. */
export async function openOfficeKey(db: Db, typed: string): Promise<OfficeKey> {
  const paper = await readPaper(typed);
  const recovery = await readRecovery(db);
  if (!recovery) {
    throw invalid('recoveryKey', {
      ru: 'У этого обменника нет ключа восстановления.',
      en: 'This office has no recovery key.',
    });
  }
  const text = await unwrap(recovery.wrappedOfficeKey, paper.identity);
  if (text) return OfficeKey.fromText(text);
  throw invalid('recoveryKey', {
    ru: `Это ключ ${paper.id}, а нужен ключ ${recovery.id}.`,
    en: `This is key ${paper.id}, and key ${recovery.id} is needed.`,
  });
}
