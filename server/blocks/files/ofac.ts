import type { Cell, Row } from '../../sheets/grid';
import { canonical, recognised, type Reading } from '../canonical';
import { UNKNOWN, type Found } from './found';

// OFAC's CSV files have no header, and each row begins with the number of a listed person:
//   SDN.CSV           number, name, type, programmes, seven fields of titles and vessels, remarks
//   ALT.CSV           number, the alias's number, aka or fka or nka, name, remarks
//   SDN_COMMENTS.CSV  number, the rest of remarks that SDN.CSV cut at 1,000 characters
// A row is known by its shape, so the files may come joined, in any order.

const NOTHING = '-0-';
const REMARKS_CUT_AT = 1000;
/** A space may be lost where two files are joined. */
const WALLET = /^Digital ?Currency ?Address ?- ?(?:\S+ |USD[TC]|DASH|[A-Z]{3})(\S+)/;
const EMAIL = /^Email Address (\S+)/;
const DOCUMENT = /^(?:Passport|National ID No\.) ([^(]*\d[^(]*?)(?: \(| issued| expires|$)/;

const CUT_SHORT: Reading = {
  why: {
    ru: 'Примечание обрезано. Выберите вместе с этим файлом SDN_COMMENTS.CSV: в нём остальные кошельки.',
    en: 'The remarks are cut short. Choose SDN_COMMENTS.CSV with this file: it has the other wallets.',
  },
};

interface Person {
  row: number;
  name: string;
  isCraft: boolean;
  programmes: string;
  remarks: string;
  rest: string;
  aliases: string[];
}

function shapeOf(cells: Cell[]): 'person' | 'alias' | 'rest' | undefined {
  if (!/^\d{1,7}$/.test(cells[0]?.text ?? '')) return undefined;
  if (cells.length === 12 && cells.some(({ text }) => text === NOTHING)) return 'person';
  if (cells.length === 5 && /^[afn]ka$/.test(cells[2]?.text ?? '')) return 'alias';
  return cells.length === 2 ? 'rest' : undefined;
}

export function isOfacRow(cells: Cell[]): boolean {
  const shape = shapeOf(cells);
  return shape === 'rest'
    ? cells.some(({ text }) => text.includes('Digital Currency Address'))
    : shape !== undefined;
}

async function personsIn(rows: AsyncIterable<Row>): Promise<Map<string, Person>> {
  const persons = new Map<string, Person>();
  for await (const { number: row, cells } of rows) {
    const shape = shapeOf(cells);
    if (!shape) continue;
    const field = (index: number): string => cells[index]?.text.replace(NOTHING, '') ?? '';
    const blank = { row, name: '', isCraft: false, programmes: '', remarks: '', rest: '', aliases: [] };
    const person: Person = persons.get(field(0)) ?? blank;
    persons.set(field(0), person);
    if (shape === 'alias') person.aliases.push(field(3));
    else if (shape === 'rest') person.rest += field(1);
    else {
      const isCraft = /vessel|aircraft/i.test(field(2));
      const programmes = field(3).replaceAll('] [', ', ');
      Object.assign(person, { row, name: field(1), isCraft, programmes, remarks: field(11) });
    }
  }
  return persons;
}

function readRemark(remark: string): Reading | undefined {
  const [wallet, email, document] = [WALLET, EMAIL, DOCUMENT].map((form) => form.exec(remark)?.[1]);
  if (wallet) return recognised(wallet) ?? UNKNOWN;
  if (email) return canonical('email', email);
  return document ? canonical('document', document) : undefined;
}

function* namedIn(number: string, person: Person): Generator<Found> {
  const { row, name, programmes, remarks, rest } = person;
  const reason = [`OFAC SDN ${number}`, programmes, name].filter(Boolean).join(' · ');
  for (const text of person.isCraft ? [] : [name, ...person.aliases].filter(Boolean))
    yield { row, text, reading: canonical('name', text), reason };

  const parts = (remarks + rest).replace(/\.$/, '').split(';');
  if (!rest && remarks.length >= REMARKS_CUT_AT - 1 && !remarks.endsWith('.')) {
    parts.pop();
    if (remarks.includes('Digital Currency')) yield { row, text: name, reading: CUT_SHORT, reason };
  }
  for (const text of parts.map((part) => part.trim().replace(/^alt\.\s*/, ''))) {
    const reading = readRemark(text);
    if (reading) yield { row, text, reading, reason };
  }
}

/** Names and aliases, but for those of ships and aircraft, and the wallets, e-mail addresses and documents in the remarks. */
export async function* readOfac(rows: AsyncIterable<Row>): AsyncGenerator<Found> {
  for (const [number, person] of await personsIn(rows)) yield* namedIn(number, person);
}
