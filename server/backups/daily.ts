import { isFounded } from '../office/office';
import { readRoutine, runDaily, type Routine } from '../office/routine';
import type { Service } from '../office/service';
import { LEDGER_CHECK } from '../reports/daily-check';
import { backUp } from './back-up';
import { backupsFolderOf, removeOldDailies } from './files';

export const BACKUP: Routine = { name: 'backup' };

/** Thins out a folder of backups. While the ledger is wrong, the older ones may be the only ones that can be restored. */
export async function thinOut({ office, database }: Service, backupsFolder: string): Promise<void> {
  const { dailyBackupsKept } = (await office.get()).settings;
  if (dailyBackupsKept > 0 && !(await readRoutine(database.reader, LEDGER_CHECK)).failure)
    await removeOldDailies(backupsFolder, dailyBackupsKept);
}

/** Makes the day's backup if it is due. An office that is not set up yet would spend that backup on nothing. */
export async function backUpDaily(service: Service): Promise<void> {
  const office = await service.office.get();
  if (office.settings.dailyBackupsKept === 0 || !isFounded(office)) return;
  await runDaily(service, BACKUP, async () => {
    await backUp(service, 'daily');
    await thinOut(service, backupsFolderOf(service.folder));
  });
}
