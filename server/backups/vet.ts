import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Database, Db } from '../db/database';
import { appliedMigrations, migrate } from '../db/migrate';
import { sqliteFileOf, using, type Place } from '../db/open';
import { readOnly } from '../db/read-only';
import { openSqlite } from '../db/sqlite';
import { removeFact } from '../office/facts';
import { install } from '../office/installation';
import { findKey, findKeyById, KEY_IN_DATABASE, keyIdOf, type KeyPlace } from '../office/keyring';
import { checkBooks } from '../reports/check-books';
import { OfficeKey } from '../sealing/office-key';
import { decrypt, isEncrypted, unwrap, WrongKey } from './age';
import { copyWithLog } from './copy';
import { keyIdIn } from './files';
import { readNote } from './machine-note';
import { ownIdentities, readPaper, readRecovery, type Paper } from './recovery-key';
import { save } from './streams';
import { because, cannotRestore } from './unfit';
import { damageIn } from './write-backup';

/** Where a restore gets the recovery key. */
export interface KeyHolder {
  /** Used in place of the machine's own key, so that a paper can be tried. */
  given?: string;
  /** Called only if the machine cannot do without. `id` is the key that should fit, if that is known. */
  ask?: (id: string | null) => Promise<string>;
}

/** A scratch copy of a backup: up to date, sound, and holding no key. */
export interface Vetted {
  file: string;
  officeId: string;
  /** An office from before 0.5.0 has none. */
  key?: OfficeKey;
  /** Set if the backup was encrypted. With no `paper`, the machine's own key opened it. */
  opened?: Opened;
}

type Machine = Place & KeyPlace;

interface Opened {
  paper?: Paper;
  wrappedOfficeKey?: string;
}

async function paperFrom({ given, ask }: KeyHolder, id: string | null): Promise<Paper> {
  const typed = given ?? (await ask?.(id));
  if (typed === undefined) throw because.noKey();
  return readPaper(typed);
}

async function identitiesFromDatabase(place: Machine): Promise<string[]> {
  const file = sqliteFileOf(place);
  if (!place.url && !existsSync(file)) return [];
  return readOnly(place.url ? { url: place.url } : { file }, async (db) => {
    const [recovery, key] = [await readRecovery(db), await findKey(place, db)];
    return recovery && key ? ownIdentities(key, recovery) : [];
  }).catch(() => []);
}

/** The database is asked last, since it may be damaged. */
async function machineIdentities(place: Machine): Promise<string[]> {
  const recovery = (await readNote(place.folder))?.recovery;
  const key = recovery && (await findKeyById(place, recovery.officeKeyId));
  return key ? ownIdentities(key, recovery) : identitiesFromDatabase(place);
}

/** Resolves with nothing if none of the identities fits. */
async function decryptWithLog(backup: string, to: string, identities: string[]): Promise<Opened | undefined> {
  try {
    const { plain, wrappedOfficeKey } = await decrypt(backup, identities);
    await save(plain, to);
    if (existsSync(`${backup}-wal`))
      await save((await decrypt(`${backup}-wal`, identities)).plain, `${to}-wal`);
    return { wrappedOfficeKey };
  } catch (cause) {
    if (cause instanceof WrongKey) return undefined;
    if ((cause as NodeJS.ErrnoException).syscall) throw cause;
    throw because.damaged();
  }
}

async function openEncrypted(place: Machine, backup: string, to: string, holder: KeyHolder): Promise<Opened> {
  const byMachine = !holder.given && (await decryptWithLog(backup, to, await machineIdentities(place)));
  if (byMachine) return byMachine;
  const named = keyIdIn(backup);
  const paper = await paperFrom(holder, named);
  const byPaper = await decryptWithLog(backup, to, [paper.identity]);
  if (byPaper) return { ...byPaper, paper };
  throw because.wrongKey(paper.id, named);
}

/** The office key is in a plain backup, or on this machine, or encrypted to the recovery key. */
async function keyOf(
  place: KeyPlace,
  db: Db,
  holder: KeyHolder,
  opened?: Opened,
): Promise<OfficeKey | undefined> {
  const id = await keyIdOf(db);
  const atHand = await findKey(place, db);
  if (atHand || !id) return atHand;

  const recovery = await readRecovery(db);
  const wrapped = [opened?.wrappedOfficeKey, recovery?.wrappedOfficeKey].filter((text) => text !== undefined);
  if (wrapped.length === 0) throw because.noOfficeKey();
  const paper = opened?.paper ?? (await paperFrom(holder, recovery?.id ?? null));
  for (const candidate of wrapped) {
    const text = await unwrap(candidate, paper.identity);
    if (text && OfficeKey.fromText(text).id === id) return OfficeKey.fromText(text);
  }
  throw because.wrongKey(paper.id, recovery?.id);
}

/** Brings the copy up to date, and throws unless it is a sound office of the right kind. Returns the office's id. */
async function check(copy: Database, demo: boolean): Promise<string> {
  if (await damageIn(copy.reader)) throw because.damaged();
  if ((await appliedMigrations(copy)).length === 0) throw because.foreign();
  await migrate(copy);
  const { officeId } = await install(copy, demo);
  const [problem] = await checkBooks(copy);
  if (problem) throw because.unbalanced(problem);
  return officeId;
}

/** Opens and checks a backup in `scratch`, and touches nothing else. */
export async function vet(
  place: Machine & { demo: boolean },
  backup: string,
  scratch: string,
  holder: KeyHolder = {},
): Promise<Vetted> {
  const file = join(scratch, 'vetted.db');
  try {
    const opened = (await isEncrypted(backup)) ? await openEncrypted(place, backup, file, holder) : undefined;
    if (!opened) await copyWithLog(backup, file);
    return await using(openSqlite(file), async (copy) => {
      const officeId = await check(copy, place.demo);
      const key = await keyOf(place, copy.reader, holder, opened);
      await removeFact(copy.writer, KEY_IN_DATABASE);
      return { file, officeId, key, opened };
    });
  } catch (cause) {
    throw cannotRestore(backup, cause as Error);
  }
}
