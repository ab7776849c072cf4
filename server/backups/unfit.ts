import type { Localized } from '#shared/i18n/language';
import { conflict, Refusal } from '../refusal';

function unfit(reason: Localized): Refusal {
  return conflict('cannot_restore', reason);
}

/** Why a backup cannot be restored. */
export const because = {
  noKey: (): Refusal => unfit({ ru: 'Нужен её ключ восстановления.', en: 'It needs its recovery key.' }),
  wrongKey: (given: string, needed: string | null | undefined): Refusal =>
    unfit(
      needed && needed !== given
        ? {
            ru: `Ключ ${given} её не открывает: нужен ключ ${needed}.`,
            en: `Recovery key ${given} does not open it: it needs key ${needed}.`,
          }
        : {
            ru: `Ключ ${given} её не открывает: у неё другой ключ, или это копия другого обменника.`,
            en: `Recovery key ${given} does not open it: it has another key, or is another office's.`,
          },
    ),
  damaged: (): Refusal =>
    unfit({ ru: 'Файл повреждён или обрезан.', en: 'The file is damaged or cut short.' }),
  foreign: (): Refusal => unfit({ ru: 'Это не копия Obmen.', en: 'The file is not a backup of Obmen.' }),
  unbalanced: (problem: string): Refusal =>
    unfit({ ru: `Учёт в ней не сходится. ${problem}.`, en: `Its ledger does not balance. ${problem}.` }),
  noOfficeKey: (): Refusal =>
    unfit({
      ru: 'В ней нет ключа обменника. Нужна резервная копия, а не скопированный файл базы.',
      en: "It does not hold the office's key. Restore a backup, not a copy of the database's file.",
    }),
  anotherOffice: (): Refusal =>
    unfit({
      ru: 'Здесь ведёт учёт другой обменник. Восстановите её в пустую папку (--data) или базу.',
      en: 'It is of another office than the one that keeps its books here. Restore it into an empty folder (--data) or database.',
    }),
};

export function cannotRestore(backup: string, cause: Error): Refusal {
  const { ru, en } = cause instanceof Refusal ? cause.detail : { ru: cause.message, en: cause.message };
  return unfit({
    ru: `Копия не восстановлена, ничего не изменилось. ${ru}`,
    en: `${backup} cannot be restored, and nothing was changed. ${en}`,
  });
}
