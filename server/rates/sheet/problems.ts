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

/** A piece of the file, short enough for a message. */
export function clipped(text: string): string {
  return text.length > MAX_QUOTED_LENGTH ? `${text.slice(0, MAX_QUOTED_LENGTH)}…` : text;
}

function messageOf({ row, column, reason }: Problem): Localized {
  return {
    ru: `Строка ${row}${column === null ? '' : `, столбец «${column}»`}: ${reason.ru}`,
    en: `Row ${row}${column === null ? '' : `, column “${column}”`}: ${reason.en}`,
  };
}

/** Gathers what is wrong with a sheet, so that one attempt shows many faults. */
export class Problems {
  private readonly found: Problem[] = [];

  add(problem: Problem): void {
    if (this.found.push(problem) >= MAX_NAMED) this.refuseIfAny();
  }

  refuseIfAny(): void {
    const messages = this.found.map(messageOf);
    if (!messages[0]) return;
    throw new Refusal(400, 'invalid', messages[0], {
      fields: { file: messages },
      extra: { problems: this.found.map(({ row, column }) => ({ row, column })) },
    });
  }
}
