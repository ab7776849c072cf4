import { Parser } from 'saxen';
import { Refusal } from '../../refusal';
import { unreadable } from '../../sheets/grid';
import { textOf } from '../../sheets/text';
import type { Progress } from '../../tasks/progress';

export const MAX_ITEMS = 50_000;
const MAX_DEPTH = 8;
const MAX_ELEMENTS_PER_ITEM = 100;
const SLICE_LENGTH = 64 * 1024;

export interface Element {
  name: string;
  text: string;
  /** Version 1.1 marks a fee in percent with `type="%"`. */
  type: string | undefined;
}

/** The children of one `<item>`. */
export type Item = Element[];

/** A browser that shows the file puts a sentence above it, and that gets copied too. */
function rootIn(text: string): number {
  return text.search(/<rates[\s/>]/);
}

export function isXml(file: Uint8Array): boolean {
  const start = new TextDecoder().decode(file.subarray(0, 1024));
  return /^\s*<[?!a-z]/i.test(start) || rootIn(start) >= 0;
}

function tooLarge(ru: string, en: string): Refusal {
  return unreadable({ ru: `В файле больше ${ru}`, en: `The file has more than ${en}` });
}

export function tooManyItems(): Refusal {
  return tooLarge(`${MAX_ITEMS} записей`, `${MAX_ITEMS} items`);
}

function parserFor(items: Item[]): Parser {
  const path: string[] = [];
  const inElement = (): boolean => path.length === 3 && path[1] === 'item';
  const addText = (text: string): void => {
    const element = inElement() && items.at(-1)?.at(-1);
    if (element) element.text += text;
  };
  return new Parser()
    .on('openTag', (name, attributes) => {
      if (path.push(name) > MAX_DEPTH)
        throw tooLarge(`${MAX_DEPTH} уровней вложенности`, `${MAX_DEPTH} levels of nesting`);
      if (path.length === 2 && name === 'item' && items.push([]) > MAX_ITEMS) throw tooManyItems();
      const item = inElement() && items.at(-1);
      if (item && item.push({ name, text: '', type: attributes()['type'] }) > MAX_ELEMENTS_PER_ITEM)
        throw tooLarge(
          `${MAX_ELEMENTS_PER_ITEM} элементов в записи`,
          `${MAX_ELEMENTS_PER_ITEM} elements in an item`,
        );
    })
    .on('text', (text, decode) => addText(decode(text)))
    .on('cdata', addText)
    .on('closeTag', () => path.pop());
}

/** The items of a file written for monitoring sites. A DOCTYPE is never read, so no entity is expanded or fetched. */
export function readItems(file: Uint8Array, progress: Progress): Item[] {
  const text = [...textOf(file, progress)].join('');
  const root = rootIn(text);
  if (root < 0) {
    throw unreadable({
      ru: 'Это не файл курсов для мониторингов: в нём нет элемента <rates>',
      en: 'This is not a rates file for monitoring sites: it has no <rates> element',
    });
  }
  const items: Item[] = [];
  const parser = parserFor(items);
  try {
    for (let at = root; at < text.length; at += SLICE_LENGTH) {
      progress.report(at, text.length);
      parser.write(text.slice(at, at + SLICE_LENGTH));
    }
    parser.end();
  } catch (error) {
    if (error instanceof Refusal) throw error;
    throw unreadable({
      ru: `XML повреждён или оборван около записи ${items.length}. Сохраните файл заново.`,
      en: `The XML is damaged or cut short near item ${items.length}. Save the file again.`,
    });
  }
  if (items.length > 0) return items;
  throw unreadable({
    ru: 'В файле нет направлений. В нерабочее время обменники отдают его пустым.',
    en: 'The file lists no directions. Exchangers serve it empty outside their opening hours.',
  });
}
