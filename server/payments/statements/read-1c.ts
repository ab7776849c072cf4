import type { Localized } from '#shared/i18n/language';
import { unreadable } from '../../sheets/grid';
import { linesOf, textOf } from '../../sheets/text';
import type { Progress } from '../../tasks/progress';
import { readBooked } from './dates';
import type { Holder } from './holder';
import { addLine, countPending, requireRoom, type Period, type Statement } from './statement';
import { readPlainSum } from './sums';

const MAX_FIELDS = 200;
/** The sixth to eighth digits of a Russian bank account name its currency. */
const CURRENCY_DIGITS = /^\d{5}(\d{3})\d{12}$/;
const SIDES = [
  { direction: 'in', date: 'датапоступило', own: 'получатель', other: 'плательщик' },
  { direction: 'out', date: 'датасписано', own: 'плательщик', other: 'получатель' },
] as const;

/** The header, an account's balances or a document: `name=value` lines, by their names in lower case. */
interface Section {
  kind: 'header' | 'balances' | 'document';
  fields: Map<string, string>;
  place: Localized;
}

function startOf(file: Uint8Array): string {
  return new TextDecoder().decode(file.subarray(0, 256));
}

export function is1C(file: Uint8Array): boolean {
  return /^\s*1CClientBankExchange/i.test(startOf(file));
}

function section(kind: Section['kind'], line: number): Section {
  return {
    kind,
    fields: new Map(),
    place: { ru: `Раздел со строки ${line}`, en: `The section at line ${line}` },
  };
}

/** The header comes once for each account that it lists. */
function* sectionsOf(file: Uint8Array, progress: Progress): Generator<Section> {
  const encoding = /=DOS\s*$/m.test(startOf(file)) ? 'ibm866' : undefined;
  let [open, number, ended] = [section('header', 1), 0, false];
  for (const line of linesOf(textOf(file, progress, encoding))) {
    number++;
    const [key = '', ...value] = line.split('=');
    const name = key.trim().toLowerCase();
    if (name) ended = name === 'конецфайла';
    if (name === 'секциярасчсчет') open = section('balances', number);
    else if (name === 'секциядокумент') open = section('document', number);
    else if (name === 'конецрасчсчет' || name === 'конецдокумента') {
      yield open;
      open = section('header', number);
    } else if (open.fields.size < MAX_FIELDS) open.fields.set(name, value.join('=').trim());
    if (name === 'расчсчет' && open.kind === 'header') yield open;
  }
  if (ended) return;
  throw unreadable({
    ru: 'Выписка оборвана: в ней нет строки «КонецФайла». Выгрузите её из банка заново.',
    en: 'The statement is cut short: it has no “КонецФайла” line. Download it from the bank again.',
  });
}

function accountOf({ fields }: Section, party: string): string {
  return fields.get(`${party}счет`) || fields.get(`${party}расчсчет`) || '';
}

/** `Плательщик` has the tax number before the name, and is the only one that some banks fill in. */
function nameOf({ fields }: Section, party: string): string | undefined {
  return fields.get(`${party}1`) || fields.get(party)?.replace(/^ИНН\s*\d+\s*/i, '');
}

function purposeOf({ fields }: Section): string {
  const parts = [1, 2, 3, 4, 5, 6].flatMap((part) => fields.get(`назначениеплатежа${part}`) || []);
  return fields.get('назначениеплатежа') || parts.join(' ');
}

/** A file gives an account's balances for the whole period or for each day, and in either case before the documents. */
function extend(period: Period, { fields, place }: Section, scale: number): void {
  const day = (name: string): string | undefined =>
    fields.get(name) ? readBooked(fields.get(name) ?? '', place).day : undefined;
  const balance = (name: string): bigint | undefined =>
    fields.get(name) ? readPlainSum(fields.get(name) ?? '', scale, place) : undefined;
  const firstDay = day('датаначала') ?? '';
  const lastDay = day('датаконца') ?? firstDay;
  if (!firstDay) return;
  if (!period.firstDay || firstDay < period.firstDay)
    Object.assign(period, { firstDay, opening: balance('начальныйостаток') });
  if (!period.lastDay || lastDay >= period.lastDay)
    Object.assign(period, { lastDay, closing: balance('конечныйостаток') });
}

/** Reads a 1CClientBankExchange file, which may hold several accounts. */
export function read1C(file: Uint8Array, holder: Holder, progress: Progress): Statement {
  const period: Period = { lines: [] };
  const statement: Statement = { layout: '1c', periods: [period], pending: new Map() };
  /** Each account that the file is a statement of, and whether it is the one wanted. */
  const listed = new Map<string, boolean>();
  let documents = 0;

  for (const part of sectionsOf(file, progress)) {
    const { kind, fields, place } = part;
    if (kind !== 'document') {
      const number = fields.get('расчсчет') ?? '';
      listed.set(number, holder.owns(number));
      if (!listed.get(number)) continue;
      holder.requireCurrency(CURRENCY_DIGITS.exec(number)?.[1]);
      if (kind === 'balances') extend(period, part, holder.scale);
      continue;
    }
    requireRoom(++documents);
    // A bank's own charges can name none of its client's accounts. With one account in the file, they are that one's.
    const [sole] = listed.size === 1 ? listed.values() : [false];
    const sides = SIDES.filter(
      ({ own, other }) => listed.get(accountOf(part, own)) || (sole && !listed.get(accountOf(part, other))),
    );
    const booked = sides.filter(({ date }) => fields.get(date));
    if (sides.length > 0 && !SIDES.some(({ date }) => fields.get(date))) countPending(statement);
    for (const { direction, date, other } of booked) {
      addLine(period, {
        ...readBooked(fields.get(date) ?? '', place),
        direction,
        amount: readPlainSum(fields.get('сумма') ?? '', holder.scale, place),
        party: nameOf(part, other),
        partyAccount: accountOf(part, other),
        purpose: purposeOf(part),
        reference: fields.get('номер'),
      });
    }
  }
  if (listed.size > 0) return statement;
  throw unreadable({
    ru: 'Это не выписка: в файле нет строки «РасчСчет»',
    en: 'This is not a statement: the file has no “РасчСчет” line',
  });
}
