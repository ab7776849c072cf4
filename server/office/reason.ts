import type { Localized } from '#shared/i18n/language';
import { storageFault } from '../db/faults';
import { Refusal } from '../refusal';

const DISK_FULL = { ru: 'На диске нет места.', en: 'The disk is full.' };
const UNEXPECTED = {
  ru: 'Непредвиденная ошибка. Подробности в logs/service.log.',
  en: 'An unexpected error. The particulars are in logs/service.log.',
};

/** By the system's code for the error. */
const FILE_FAULTS: [RegExp, Localized][] = [
  [/^(EACCES|EPERM|EROFS)$/, { ru: 'В папку нельзя писать.', en: 'The folder cannot be written to.' }],
  [
    /^(ENOENT|ENOTDIR|EEXIST)$/,
    {
      ru: 'Такой папки нет, или её диск не подключён.',
      en: 'There is no such folder, or its disk is not connected.',
    },
  ],
  [
    /^(EIO|ESTALE)$/,
    { ru: 'Диск не отвечает или неисправен.', en: 'The disk does not answer, or is faulty.' },
  ],
];

/** Why some work failed, in words for a manager. The caller logs the error itself. */
export function reasonOf(error: unknown): Localized {
  if (error instanceof Refusal) return error.detail;
  const fault = storageFault(error as Error);
  if (fault) return fault.code === 'storage_full' ? DISK_FULL : fault.detail;
  const { code = '' } = error as NodeJS.ErrnoException;
  return FILE_FAULTS.find(([codes]) => codes.test(code))?.[1] ?? UNEXPECTED;
}
