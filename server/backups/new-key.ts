import type { Localized } from '#shared/i18n/language';
import { audit } from '../audit/audit';
import { tellManagers } from '../bulletins/tell-managers';
import type { Db } from '../db/database';
import { readFact, writeFact } from '../office/facts';
import { resetRoutine } from '../office/routine';
import type { Service } from '../office/service';
import type { Tx } from '../office/transact';
import { invalid } from '../refusal';
import { age } from './age';
import { EARLIER_BACKUPS } from './earlier-backups';
import {
  idOf,
  knows,
  readPaper,
  readRecovery,
  recoveryFor,
  writeRecovery,
  type Paper,
  type Recovery,
} from './recovery-key';

const UNCONFIRMED = 'unconfirmedRecoveryKeys';

/** The recipient of the last key that each manager has made, by their id. */
async function readUnconfirmed(db: Db): Promise<Record<number, string>> {
  return JSON.parse((await readFact(db, UNCONFIRMED)) ?? '{}') as Record<number, string>;
}

export async function dropUnconfirmed(db: Db): Promise<void> {
  await writeFact(db, UNCONFIRMED, '{}');
}

export async function unconfirmedKeyOf(db: Db, userId: number): Promise<string | null> {
  const recipient = (await readUnconfirmed(db))[userId];
  return recipient ? idOf(recipient) : null;
}

/** Only its recipient is noted, so a key that is never confirmed opens nothing. */
export async function makeRecoveryKey(
  service: Service,
  actorId: number,
): Promise<{ id: string; recoveryKey: string }> {
  const { id, identity, recipient } = await readPaper(await (await age()).generateX25519Identity());
  await service.transact(async (tx) => {
    await writeFact(
      tx.db,
      UNCONFIRMED,
      JSON.stringify({ ...(await readUnconfirmed(tx.db)), [actorId]: recipient }),
    );
    await audit(tx, { actorId, action: 'backup.key_made', subject: 'backups', details: { keyId: id } });
  });
  return { id, recoveryKey: identity };
}

function whyNot({ id }: Paper, awaited: string | undefined, inForce: Recovery | undefined): Localized {
  if (awaited) {
    return {
      ru: `Это ключ ${id}, а последним вы создали ключ ${idOf(awaited)}.`,
      en: `This is key ${id}, and the last one that you made is ${idOf(awaited)}.`,
    };
  }
  if (!inForce) return { ru: 'Вы не создавали такого ключа.', en: 'You have made no such key.' };
  if (knows(inForce, id))
    return {
      ru: `Ключ ${id} заменён ключом ${inForce.id}.`,
      en: `Key ${id} has been replaced by key ${inForce.id}.`,
    };
  return {
    ru: `Уже подтверждён другой ключ, ${inForce.id}. Ключ ${id} копий этого обменника не открывает.`,
    en: `Another key, ${inForce.id}, has been confirmed. Key ${id} opens none of this office's backups.`,
  };
}

function tellOfKey(tx: Tx, actorId: number, { id }: Recovery, earlier: Recovery | undefined): Promise<void> {
  const replaces = {
    ru: earlier ? ` Он заменил ключ ${earlier.id}.` : '',
    en: earlier ? ` It replaces key ${earlier.id}.` : '',
  };
  return tellManagers(tx, actorId, {
    title: { ru: 'Новый ключ восстановления', en: 'A new recovery key' },
    text: {
      ru: `Резервные копии теперь открывает ключ ${id}.${replaces.ru}`,
      en: `Backups are now opened by key ${id}.${replaces.en}`,
    },
    path: '/office/backups',
  });
}

/** The first key to be confirmed voids those that colleagues are still printing. Sent again, it changes nothing. */
export async function confirmRecoveryKey(
  service: Service,
  actorId: number,
  typed: string,
): Promise<Recovery> {
  const paper = await readPaper(typed);
  return service.transact(async (tx) => {
    const earlier = await readRecovery(tx.db);
    if (earlier?.recipient === paper.recipient) return earlier;
    const awaited = (await readUnconfirmed(tx.db))[actorId];
    if (awaited !== paper.recipient) throw invalid('recoveryKey', whyNot(paper, awaited, earlier));

    const recovery = await recoveryFor({ recipient: awaited, confirmedAt: tx.now }, tx.key, earlier);
    await writeRecovery(tx.db, recovery);
    await dropUnconfirmed(tx.db);
    await resetRoutine(tx, EARLIER_BACKUPS);
    await audit(tx, {
      actorId,
      action: 'backup.key_confirmed',
      subject: 'backups',
      details: { keyId: recovery.id },
      before: earlier && { keyId: earlier.id },
    });
    await tellOfKey(tx, actorId, recovery, earlier);
    return recovery;
  });
}
