import { createHash } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import type { KyselyPlugin } from 'kysely';
import { readOnly } from '../db/read-only';
import { readOffice } from '../office/office';
import type { Hooks } from '../office/transact';
import { Refusal } from '../refusal';
import { OfficeKey } from '../sealing/office-key';
import { Progress } from './progress';
import type { Assignment, Outcome, Task } from './task';

/** The app takes no longer answer. */
const MAX_FILE_MB = 128;

function tooLarge(): Refusal {
  return new Refusal(413, 'too_large', {
    ru: `Файл выходит больше ${MAX_FILE_MB} МБ. Выберите период короче или формат XLSX.`,
    en: `The file would be over ${MAX_FILE_MB} MB. Choose a shorter period, or XLSX.`,
  });
}

/** Makes every query a place where a cancelled task stops. */
function heeding(progress: Progress): KyselyPlugin {
  return {
    transformQuery: ({ node }) => node,
    async transformResult({ result }) {
      progress.throwIfCancelled();
      return result;
    },
  };
}

/** Carries out an assignment, on a worker thread. */
export async function perform(task: Task, assignment: Assignment, hooks: Hooks): Promise<Outcome> {
  const progress = new Progress(assignment.progress);
  const hash = createHash('sha256');
  let written = 0;

  function write(bytes: Uint8Array): void {
    if (assignment.file === undefined)
      throw new Error(`"${assignment.name}" writes a file: run it with tasks.file`);
    written += bytes.length;
    if (written > MAX_FILE_MB * 2 ** 20) throw tooLarge();
    hash.update(bytes);
    writeFileSync(assignment.file, bytes);
  }

  try {
    progress.throwIfCancelled();
    const output = await readOnly(assignment.source, async (snapshot) => {
      const db = snapshot.withPlugin(heeding(progress));
      const key = OfficeKey.fromText(assignment.key);
      const view = { db, now: assignment.now, office: await readOffice(db), hooks, key, progress, write };
      return task(view, assignment.input as never);
    });
    return { output, digest: hash.digest('base64url') };
  } catch (error) {
    if (error instanceof Refusal)
      return { refusal: [error.status, error.code, error.detail, error.particulars] };
    const { message, stack, code } = error as NodeJS.ErrnoException;
    return { failure: { message, stack, code } };
  }
}
