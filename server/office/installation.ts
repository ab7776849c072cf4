import { randomBytes, randomUUID } from 'node:crypto';
import type { Database } from '../db/database';
import type { OfficeKey } from '../sealing/office-key';
import { readFact, readSealedFact, writeFact, writeSealedFact } from './facts';

/** What tells this office from every other. It lives in the database, so all instances and backups share it. */
export interface Installation {
  officeId: string;
  demo: boolean;
  signingKey: Buffer;
}

const SIGNING_KEY = 'signingKey';

/** Reads what needs no key of the installation, making it on the first start. */
export async function install(database: Database, demo: boolean): Promise<Omit<Installation, 'signingKey'>> {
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

/** Signs logins, claim secrets and the marks of devices. */
export async function signingKeyOf(database: Database, key: OfficeKey): Promise<Buffer> {
  const text = await database.exclusively(
    async (db) =>
      (await readSealedFact(db, key, SIGNING_KEY)) ??
      writeSealedFact(db, key, SIGNING_KEY, randomBytes(32).toString('base64')),
  );
  return Buffer.from(text, 'base64');
}
