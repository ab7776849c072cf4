import { randomBytes, randomUUID } from 'node:crypto';
import type { Database } from '../db/database';
import type { OfficeKey } from '../sealing/office-key';
import { readFact, readSealedFact, writeFact, writeSealedFact } from './facts';

/** What tells this office from every other. It lives in the database, so all instances and backups share it. */
export interface Installation extends SigningKeys {
  officeId: string;
  demo: boolean;
}

interface SigningKeys {
  /** Signs claim secrets, captchas and the marks of devices. Copies from before 0.5.0 hold it readable. */
  signingKey: Buffer;
  /** Signs logins. No database has ever held it readable. */
  loginKey: Buffer;
}

/** Reads what needs no key of the installation, making it on the first start. */
export async function install(
  database: Database,
  demo: boolean,
): Promise<Omit<Installation, keyof SigningKeys>> {
  const kind = demo ? 'demo' : 'own';
  return database.exclusively(async (db) => {
    async function keep(name: string, fresh: string): Promise<string> {
      return (await readFact(db, name)) ?? writeFact(db, name, fresh);
    }
    if ((await keep('kind', kind)) !== kind) {
      throw new Error(
        demo
          ? 'This database holds a real office. The demo needs a database of its own.'
          : 'This database holds the demo office. Start it with --demo, or name another database.',
      );
    }
    return { demo, officeId: await keep('officeId', randomUUID()) };
  });
}

/** Makes those that the office does not have yet. */
export function signingKeysOf(database: Database, key: OfficeKey): Promise<SigningKeys> {
  return database.exclusively(async (db) => {
    async function keep(name: keyof SigningKeys): Promise<Buffer> {
      const text =
        (await readSealedFact(db, key, name)) ??
        (await writeSealedFact(db, key, name, randomBytes(32).toString('base64')));
      return Buffer.from(text, 'base64');
    }
    return { signingKey: await keep('signingKey'), loginKey: await keep('loginKey') };
  });
}
