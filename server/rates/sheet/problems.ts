import type { Localized } from '#shared/i18n/language';
import { Refusal } from '../../refusal';

const MAX_NAMED = 50;
const MAX_QUOTED_LENGTH = 40;

export interface Problem {
  row: number;
  /** Its title as the file has it. Null where the whole row is at fault. */
  column: string | null;
  reason: Localized;
}

/** A piece of the file, on one line and short enough for a message. */
export function clipped(text: string): string {
  const start = text.slice(0, MAX_QUOTED_LENGTH).replace(/\p{Cc}+/gu, ' ');
  return text.length > MAX_QUOTED_LENGTH ? `${start}…` : start;
}

/** How each kind of file names a place in it. */
const places = {
  table: ({ row, column }: Problem): Localized => ({
    ru: `Строка ${row}${column === null ? '' : `, столбец «${column}»`}`,
    en: `Row ${row}${column === null ? '' : `, column “${column}”`}`,
  }),
  xml: ({ row, column }: Problem): Localized => ({
    ru: `Запись ${row}${column === null ? '' : `, <${column}>`}`,
    en: `Item ${row}${column === null ? '' : `, <${column}>`}`,
  }),
};

export type Layout = keyof typeof places;

/** Gathers what is wrong with a sheet, so that one attempt shows many faults. */
export class Problems {
  private readonly found: Problem[] = [];

  constructor(private readonly layout: Layout = 'table') {}

  add(problem: Problem): void {
    if (this.found.push(problem) >= MAX_NAMED) this.refuseIfAny();
  }

  /** Does a row's work. If that is refused, each field that the refusal names becomes a problem. */
  within<T>(row: number, titleOf: (field: string) => string | null, work: () => T[]): T[] {
    try {
      return work();
    } catch (error) {
      if (!(error instanceof Refusal && error.particulars.fields)) throw error;
      for (const [field, [reason = error.detail]] of Object.entries(error.particulars.fields))
        this.add({ row, column: titleOf(field), reason });
      return [];
    }
  }

  refuseIfAny(): void {
    const messages = this.found.map((problem) => {
      const [place, { reason }] = [places[this.layout](problem), problem];
      return { ru: `${place.ru}: ${reason.ru}`, en: `${place.en}: ${reason.en}` };
    });
    if (!messages[0]) return;
    throw new Refusal(400, 'invalid', messages[0], {
      fields: { file: messages },
      extra: { problems: this.found.map(({ row, column }) => ({ row, column })) },
    });
  }
}
