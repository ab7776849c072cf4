import { backUp } from '../backups/back-up';
import { Cached } from '../cached';
import { upgrade } from '../db/migrate';
import { Monitor } from '../health/monitor';
import { Writing } from '../health/writing';
import { Notices } from '../live/notices';
import { install, signingKeysOf } from '../office/installation';
import { requireKey, unlock } from '../office/keyring';
import { changesOffice, readOffice } from '../office/office';
import type { Service, ServiceParts } from '../office/service';
import { createTransact } from '../office/transact';
import { runUpgradeSteps } from '../office/upgrade-steps';
import { Skews } from '../rates/feeds/skews';
import { LiveRateBook } from '../rates/rate-book';
import { Tasks } from '../tasks/tasks';
import { checks } from './checks';
import { hooks } from './hooks';
import { upgradeSteps } from './upgrade-steps';

export async function createService({ demo, ...parts }: ServiceParts): Promise<Service> {
  const { database, clock } = parts;
  await upgrade(database, async () => {
    await requireKey(parts, database.reader);
    await backUp(parts, 'migration');
  });
  const identity = await install(database, demo);
  const key = await unlock(parts, database);

  const notices = new Notices();
  const office = new Cached(() => readOffice(database.reader));
  const rateBook = new LiveRateBook(database, office, clock);
  notices.subscribe((notice) => {
    if (changesOffice(notice)) office.drop();
    rateBook.hear(notice);
  });
  await database.relay?.listen((heard) => notices.publish(heard));
  const writing = new Writing(database, createTransact(database, clock, notices, { hooks, key }));
  await runUpgradeSteps(database.reader, writing.transact, upgradeSteps);

  return {
    ...parts,
    installation: { ...identity, ...(await signingKeysOf(database, key)) },
    notices,
    office,
    rateBook,
    hooks,
    key,
    tasks: new Tasks({ ...parts, key, source: database.source }),
    transact: writing.transact,
    writing,
    monitor: new Monitor(checks),
    jobRuns: new Map(),
    skews: new Skews(clock),
  };
}
