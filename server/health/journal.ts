import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Localized } from '#shared/i18n/language';
import type { Time } from '../clock';
import { readFact, writeFact } from '../office/facts';
import type { Service } from '../office/service';
import type { Trouble } from './troubles';

/** An address that is being sent to, or has failed. */
export interface Delivery {
  /** Nobody sends to it before this. */
  notBefore: Time;
  /** In a row. */
  failures: number;
  failure: Localized | null;
}

export interface Entries {
  troubles: Trouble[];
  deliveries: Record<string, Delivery>;
}

/** Where the troubles are remembered, and who has been told of them. */
export interface Journal {
  read(): Promise<Entries>;
  /** `edit` changes the entries in place, and nobody else does meanwhile. */
  change<T>(edit: (entries: Entries, now: Time) => T): Promise<T>;
}

const FACT = 'troubles';
const FILE_BYTES = 16_384;

function parse(stored: string | undefined): Entries {
  return stored ? (JSON.parse(stored) as Entries) : { troubles: [], deliveries: {} };
}

/** What the health page shows of the entries. */
function outline({ troubles, deliveries }: Entries): string {
  const present = troubles.filter(({ goneAt }) => !goneAt).map(({ check, subject }) => `${check} ${subject}`);
  return [...present.sort(), ...Object.values(deliveries).map(({ failure }) => failure?.en)].join();
}

/** In the database, so restarts and instances share it. */
export function officeJournal({ database, transact }: Service): Journal {
  return {
    read: async () => parse(await readFact(database.reader, FACT)),
    change: (edit) =>
      transact(async ({ db, now, notify }) => {
        const entries = parse(await readFact(db, FACT));
        const before = outline(entries);
        const result = edit(entries, now);
        await writeFact(db, FACT, JSON.stringify(entries));
        if (outline(entries) !== before) notify({ topic: 'health', to: ['manage-office'] });
        return result;
      }),
  };
}

/**
 * For the trouble that the database cannot be written. It lives in memory, with a copy on disk for a restart.
 * That file is made while all is well and written over in place, so a full disk still takes it.
 */
export function outageJournal({ folder, clock, log }: Service): Journal {
  const file = join(folder, 'outage.json');

  function save(): void {
    try {
      const text = JSON.stringify(entries);
      const padding = ' '.repeat(Math.max(0, FILE_BYTES - Buffer.byteLength(text)));
      writeFileSync(file, text + padding, { flag: existsSync(file) ? 'r+' : 'w', mode: 0o600 });
    } catch (err) {
      log.warn({ err }, 'The note of outages was not saved');
    }
  }

  let entries = parse(undefined);
  try {
    entries = parse(readFileSync(file, 'utf8'));
  } catch {
    save();
  }
  return {
    read: async () => structuredClone(entries),
    async change(edit) {
      const result = edit(entries, clock());
      save();
      return result;
    },
  };
}
