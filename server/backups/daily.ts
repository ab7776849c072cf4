import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { DAY_SECONDS, isPending, later } from '../clock';
import type { Db } from '../db/database';
import { readFact, writeFact } from '../office/facts';
import type { Service } from '../office/service';
import { backUp } from './back-up';
import { listBackups, backupsFolderOf } from './files';

const DUE_AT = 'nextBackupAt';
const RETRY_SECONDS = 3600;

/** Makes the day's backup if it is due, on whichever instance asks first, and removes the oldest daily ones. */
export async function backUpDaily(service: Service): Promise<void> {
  const { dailyBackupsKept } = (await service.office.get()).settings;
  const isDue = async (db: Db): Promise<boolean> =>
    !isPending(await readFact(db, DUE_AT), service.clock(), DAY_SECONDS);
  if (dailyBackupsKept === 0 || !(await isDue(service.database.reader))) return;
  const ours = await service.transact(async ({ db, now }) => {
    if (!(await isDue(db))) return false;
    await writeFact(db, DUE_AT, later(now, RETRY_SECONDS));
    return true;
  });
  if (!ours) return;

  const { madeAt } = await backUp(service, 'daily');
  await service.transact(({ db }) => writeFact(db, DUE_AT, later(madeAt, DAY_SECONDS)));
  const daily = (await listBackups(service.folder)).filter(({ cause }) => cause === 'daily');
  for (const { name } of daily.slice(dailyBackupsKept)) await rm(join(backupsFolderOf(service.folder), name));
}
