import type { Localized } from '#shared/i18n/language';
import { sum, toDecimal } from '#shared/money/amount';
import type { Holder } from './holder';
import type { Period, Statement } from './statement';

const MAX_WARNINGS = 10;

export interface Covered {
  firstDay: string;
  lastDay: string;
  closing: bigint | null;
}

/** What the closing balance would be by the opening one and the lines, if the file says otherwise. */
function otherClosing({ opening, closing, lines }: Period): bigint | undefined {
  if (opening === undefined || closing === undefined) return undefined;
  const worked = opening + sum(lines.map(({ direction, amount }) => (direction === 'in' ? amount : -amount)));
  return worked === closing ? undefined : worked;
}

export function coveredBy({ periods }: Statement): Covered[] {
  return periods.flatMap((period) => {
    const days = [period.firstDay, period.lastDay, ...period.lines.map(({ day }) => day)];
    const known = [...new Set(days)].filter((day) => day !== undefined).toSorted();
    const [firstDay, lastDay] = [known[0], known.at(-1)];
    const closing = otherClosing(period) === undefined ? (period.closing ?? null) : null;
    return firstDay && lastDay ? { firstDay, lastDay, closing } : [];
  });
}

function sumWarning(period: Period, scale: number): Localized[] {
  const worked = otherClosing(period);
  if (worked === undefined) return [];
  const [should, is] = [toDecimal(worked, scale), toDecimal(period.closing ?? 0n, scale)];
  return [
    {
      ru: `Выписка не сходится: по входящему остатку и операциям выходит ${should}, а исходящий остаток — ${is}. Операции загружены, остаток не учтён.`,
      en: `The statement does not add up: its opening balance and lines make ${should}, but it closes at ${is}. The lines were imported; the balance is not used.`,
    },
  ];
}

function pendingWarning([status, count]: [string, number]): Localized {
  const word = status.slice(0, 40);
  return {
    ru: `Пропущены операции, которые банк не провёл${word && ` («${word}»)`}: ${count}`,
    en: `Lines that the bank has not booked${word && ` (“${word}”)`} were left out: ${count}`,
  };
}

const OTHER_ACCOUNTS: Localized = {
  ru: 'В файле названы и другие счета или карты. Операции, помеченные их номерами, пропущены.',
  en: 'The file names other accounts or cards too. Lines that bear their numbers were left out.',
};

function sumlessWarning(rows: number[]): Localized {
  const named = rows.slice(0, MAX_WARNINGS).join(', ') + (rows.length > MAX_WARNINGS ? '…' : '');
  return {
    ru: `Пропущены строки с датой, но без суммы: ${named}`,
    en: `Rows with a date and no sum were left out: ${named}`,
  };
}

export function warningsOf({ periods, pending, sumless = [] }: Statement, holder: Holder): Localized[] {
  return [
    ...(holder.mixed ? [OTHER_ACCOUNTS] : []),
    ...(sumless.length > 0 ? [sumlessWarning(sumless)] : []),
    ...periods.flatMap((period) => sumWarning(period, holder.scale)),
    ...Array.from(pending, pendingWarning),
  ].slice(0, MAX_WARNINGS);
}
