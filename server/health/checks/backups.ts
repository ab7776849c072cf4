import { BACKUP } from '../../backups/daily';
import { EARLIER_BACKUPS } from '../../backups/earlier-backups';
import { readRecovery } from '../../backups/recovery-key';
import { readSecondFolder, SECOND_COPY } from '../../backups/second-folder';
import { DAY_SECONDS } from '../../clock';
import { isFounded } from '../../office/office';
import { readRoutine } from '../../office/routine';
import { findingOf, type Check, type Finding } from '../check';

export const backups: Check = {
  title: { ru: 'Резервные копии', en: 'Backups' },
  advice: {
    ru: 'Проверьте место на диске и права на папку копий, затем сделайте копию кнопкой. Сервис и сам повторяет попытку каждый час.',
    en: "Check the disk space and the rights to the backups' folder, then back up by the button. The service also tries again every hour.",
  },
  path: '/office/backups',
  patienceSeconds: 0,
  calmSeconds: 60,
  async look({ office, database }) {
    if ((await office.get()).settings.dailyBackupsKept === 0) return 'off';
    return findingOf(await readRoutine(database.reader, BACKUP));
  },
};

export const secondCopy: Check = {
  title: { ru: 'Вторая папка для копий', en: 'Second folder for backups' },
  advice: {
    ru: 'Проверьте, что диск подключён и на нём есть место. Если диск новый, сохраните папку ещё раз.',
    en: 'Check that the disk is connected and has room. If it is a new disk, save the folder again.',
  },
  path: '/office/backups',
  patienceSeconds: 900,
  calmSeconds: 300,
  async look({ database: { reader } }) {
    return (await readSecondFolder(reader)) ? findingOf(await readRoutine(reader, SECOND_COPY)) : 'off';
  },
};

const NO_KEY = {
  ru: 'Ключ восстановления не подтверждён, и копии не шифруются: кто получит копию, прочтёт в ней всё.',
  en: 'No recovery key is confirmed, so backups are not encrypted: whoever gets one can read all of it.',
};

export const recoveryKey: Check = {
  title: { ru: 'Шифрование копий', en: 'Encryption of backups' },
  advice: {
    ru: 'На странице копий создайте ключ восстановления, распечатайте и подтвердите его. Там же видно, какие копии ещё не зашифрованы.',
    en: 'On the page of backups, make a recovery key, print it and confirm it. That page also shows which backups are not yet encrypted.',
  },
  path: '/office/backups',
  patienceSeconds: DAY_SECONDS,
  calmSeconds: 60,
  async look({ database: { reader }, office, installation }): Promise<Finding | 'off'> {
    const recovery = await readRecovery(reader);
    if (recovery) {
      const { troubles } = findingOf(await readRoutine(reader, EARLIER_BACKUPS));
      return {
        troubles,
        note: { ru: `Ключ восстановления ${recovery.id}`, en: `Recovery key ${recovery.id}` },
      };
    }
    if (!isFounded(await office.get())) return 'off';
    // The demo has nothing to hide, and nobody to alert.
    return installation.demo
      ? { troubles: {}, lastSuccessAt: null, note: NO_KEY }
      : { troubles: { key: NO_KEY } };
  },
};
