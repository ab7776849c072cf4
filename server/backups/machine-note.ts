import { readFile, rename, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import type { Recovery } from './recovery-key';

/** What the database knows of the recovery key, kept beside it for the day when it cannot be read. */
export interface MachineNote {
  officeId: string;
  recovery: Recovery;
}

const fileIn = (folder: string): string => join(folder, 'recovery.json');

/** Without it a restore only asks for the paper, so one that cannot be read is none. */
export function readNote(folder: string): Promise<MachineNote | undefined> {
  return readFile(fileIn(folder), 'utf8')
    .then((text) => JSON.parse(text) as MachineNote)
    .catch(() => undefined);
}

export async function keepNote(folder: string, note: MachineNote): Promise<void> {
  if (isDeepStrictEqual(await readNote(folder), note)) return;
  const unfinished = `${fileIn(folder)}.${process.pid}`;
  await writeFile(unfinished, JSON.stringify(note), { mode: 0o600, flush: true });
  await rename(unfinished, fileIn(folder));
}
