import type { Localized } from '#shared/i18n/language';
import { hasRecoveryKey } from '../../backups/recovery-key';
import { DAY_SECONDS } from '../../clock';
import { isKeyInDatabase } from '../../office/keyring';
import { isScrubOwed } from '../../office/seal-old-rows';
import type { Service } from '../../office/service';
import { hasSpareKey } from '../../unlocking/spare-key';
import type { Check, Finding } from '../check';

const IN_DATABASE = {
  ru: 'Ключ лежит в самой базе данных, поэтому её копия открывает всё. Задайте каждому экземпляру один и тот же ключ в OBMEN_KEY или --key-file.',
  en: 'The key lies in the database itself, so a copy of it opens everything. Give every instance the same key, in OBMEN_KEY or with --key-file.',
};
const NOT_WIPED = {
  ru: 'В файлах базы остались незашифрованные следы прежней версии. Освободите место на диске и перезапустите сервис.',
  en: "The database's files still hold readable traces of an earlier version. Free some disk space and restart the service.",
};
const places = {
  given: { ru: 'Задан сервису при запуске', en: 'Given to the service at its start' },
  keychain: { ru: 'В системном хранилище паролей', en: "In the system's keychain" },
  spare: {
    ru: 'Пока не подтверждён ключ восстановления, запасной ключ лежит в папке данных: кто скопирует её целиком, прочтёт всё',
    en: 'Until a recovery key is confirmed, a spare key lies in the data folder: whoever copies all of it can read everything',
  },
  noKeychain: {
    ru: 'Хранилище паролей не используется или недоступно, поэтому ключ лежит в папке данных: кто скопирует её целиком, прочтёт всё',
    en: 'The keychain is not used or cannot be reached, so the key lies in the data folder: whoever copies all of it can read everything',
  },
  file: {
    ru: 'В файле в папке данных: кто скопирует её целиком, прочтёт всё. Перенесите файл и назовите его в --key-file',
    en: 'In a file in the data folder: whoever copies all of it can read everything. Move the file out, and name it with --key-file',
  },
};

async function placeOf(service: Service): Promise<Localized> {
  const { givenKey, keychain, database } = service;
  if (!hasSpareKey(service)) return givenKey ? places.given : places.keychain;
  if (!givenKey && !keychain?.write) return places.file;
  if (!(await hasRecoveryKey(database.reader))) return places.spare;
  return givenKey ? places.given : places.noKeychain;
}

export const officeKey: Check = {
  title: { ru: 'Ключ обменника', en: 'The office key' },
  advice: {
    ru: 'Этим ключом зашифрованы документы, карты и пароли. Передайте это сообщение тому, кто обслуживает сервер.',
    en: 'Documents, cards and passwords are encrypted with this key. Pass this on to whoever looks after the server.',
  },
  patienceSeconds: DAY_SECONDS,
  calmSeconds: 60,
  async look(service): Promise<Finding> {
    const { database, installation } = service;
    const troubles: Finding['troubles'] = (await isScrubOwed(database)) ? { traces: NOT_WIPED } : {};
    if (!(await isKeyInDatabase(database.reader))) return { troubles, note: await placeOf(service) };
    // The demo has nothing to hide.
    return installation.demo
      ? { troubles, note: IN_DATABASE }
      : { troubles: { ...troubles, key: IN_DATABASE } };
  },
};
