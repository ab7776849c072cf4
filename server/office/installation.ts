import { randomBytes, randomUUID } from 'node:crypto';
import type { Database } from '../db/database';
import { readFact, writeFact } from './facts';

/** What tells this office from every other. It lives in the database, so all instances and backups share it. */
export interface Installation {
  officeId: string;
  demo: boolean;
  signingKey: Buffer;
}

/** Reads the installation, making it on the first start. */
export async function install(database: Database, demo: boolean): Promise<Installation> {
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
    return {
      demo,
      officeId: await keep('officeId', randomUUID()),
      signingKey: Buffer.from(await keep('signingKey', randomBytes(32).toString('base64')), 'base64'),
    };
  });
}
