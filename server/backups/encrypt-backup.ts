import { createHash, randomUUID } from 'node:crypto';
import { statSync } from 'node:fs';
import { rename, rm } from 'node:fs/promises';
import type { Progress } from '../tasks/progress';
import { decrypt, encrypt, isEncrypted, type Lock } from './age';
import { chunksOf, copyDiffers, digestOf, save, watching } from './streams';

export const UNFINISHED = '.unfinished';

export interface EncryptionOrder {
  from: string;
  to: string;
  lock: Lock;
  /** They open both the old file and the new. With none, the new one is not read back. */
  identities: string[];
}

async function encryptFile(order: EncryptionOrder, progress?: Progress): Promise<void> {
  const { from, to, lock, identities } = order;
  // Another instance may be at work on the same file.
  const unfinished = `${to}.${randomUUID()}${UNFINISHED}`;
  const hash = createHash('sha256');
  const plain = (await isEncrypted(from)) ? (await decrypt(from, identities)).plain : chunksOf(from);
  const watched = watching(plain, (chunk) => {
    progress?.throwIfCancelled();
    hash.update(chunk);
  });
  try {
    await save(await encrypt(watched, lock), unfinished);
    const readBack = identities.length > 0 && (await decrypt(unfinished, identities)).plain;
    if (readBack && (await digestOf(readBack)) !== hash.digest('hex')) throw copyDiffers();
    await rename(unfinished, to);
  } finally {
    await rm(unfinished, { force: true });
  }
}

/** Puts an encrypted backup in the place of one that is plain, or encrypted to an earlier key. Nothing plain is written. */
export async function encryptBackup(
  { progress }: { progress?: Progress },
  order: EncryptionOrder,
): Promise<void> {
  const { from, to } = order;
  // A database that was only moved aside may have its last commits in its log.
  if (statSync(`${from}-wal`, { throwIfNoEntry: false })?.size)
    await encryptFile({ ...order, from: `${from}-wal`, to: `${to}-wal` }, progress);
  await encryptFile(order, progress);
  for (const part of ['-shm', '-wal', '']) await rm(from + part, { force: true });
}
