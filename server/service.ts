import { backUp } from './backups/back-up';
import { Cached } from './cached';
import type { Clock } from './clock';
import type { Database } from './db/database';
import { upgrade } from './db/migrate';
import { createTransact, type Transact, type View } from './db/transact';
import { Notices } from './live/notices';
import type { Log } from './log';
import { install, type Installation } from './office/installation';
import { changesOffice, readOffice, type Office } from './office/office';
import { LiveRateBook } from './rates/rate-book';

export interface ServiceParts {
  database: Database;
  /** Where this office keeps its files. */
  folder: string;
  clock: Clock;
  log: Log;
  demo: boolean;
}

/** The office at work, apart from HTTP. */
export interface Service extends Omit<ServiceParts, 'demo'> {
  installation: Installation;
  transact: Transact;
  notices: Notices;
  office: Cached<Office>;
  rateBook: LiveRateBook;
}

export async function createService({ demo, ...parts }: ServiceParts): Promise<Service> {
  const { database, clock } = parts;
  await upgrade(database, () => backUp(parts, 'migration'));
  const installation = await install(database, demo);

  const notices = new Notices();
  const office = new Cached(() => readOffice(database.reader));
  const rateBook = new LiveRateBook(database.reader, office, clock);
  notices.subscribe((notice) => {
    if (changesOffice(notice)) office.drop();
    rateBook.hear(notice);
  });
  await database.relay?.listen((heard) => notices.publish(heard));

  return {
    ...parts,
    installation,
    notices,
    office,
    rateBook,
    transact: createTransact(database, clock, notices),
  };
}

export async function viewOf({ database, clock, office }: Service): Promise<View> {
  return { db: database.reader, now: clock(), office: await office.get() };
}
