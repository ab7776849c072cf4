import { posix } from 'node:path';
import type { Listener } from '../xml';
import type { Archive } from './archive';

/** How a cell's style shows its number. */
export type Look = 'percent' | 'date' | 'plain';

/** What the cells of every sheet refer to. */
export interface Workbook {
  /** The parts that hold the visible sheets, in the order of their tabs. */
  sheets: string[];
  strings: string[];
  /** By the number of a cell's style. */
  looks: Look[];
  /** Whether days are counted from 1904, as old Macs did. */
  from1904: boolean;
}

const BUILT_IN_PERCENT = /^(9|10)$/;
const BUILT_IN_DATE = /^(1[4-9]|2[0-27-9]|3[0-6]|4[5-7]|5[0-8])$/;
/** Quoted and escaped text, padding, and a colour, currency or locale in brackets. */
const LITERALS = /"[^"]*"|[\\_*].|\[[^\]]*\]/g;

function lookOf(id: string, code: string | undefined): Look {
  if (code === undefined)
    return BUILT_IN_PERCENT.test(id) ? 'percent' : BUILT_IN_DATE.test(id) ? 'date' : 'plain';
  const bare = code.slice(0, 255).replace(LITERALS, '');
  return bare.includes('%') ? 'percent' : /[dmyhs]/i.test(bare) ? 'date' : 'plain';
}

/** Gathers the text of a string or a cell, which may come in several runs. A phonetic guide is left out. */
export class Runs implements Listener {
  private gathered = '';
  private inText = false;
  private inGuide = false;

  open(name: string): void {
    if (name === 'rPh') this.inGuide = true;
    this.inText = !this.inGuide && (name === 't' || name === 'v');
  }

  text(text: string): void {
    if (this.inText) this.gathered += text;
  }

  close(name: string): void {
    if (name === 'rPh') this.inGuide = false;
    this.inText = false;
  }

  take(): string {
    const text = this.gathered;
    this.gathered = '';
    // This is how the format spells a character that XML cannot hold.
    return text.replace(/_x([\dA-F]{4})_/gi, (_, code: string) => String.fromCharCode(parseInt(code, 16)));
  }
}

async function stringsIn(archive: Archive, path: string): Promise<string[]> {
  const strings: string[] = [];
  const runs = new Runs();
  await archive.read(path, {
    open: (name) => runs.open(name),
    text: (text) => runs.text(text),
    close: (name) => (name === 'si' ? strings.push(runs.take()) : runs.close(name)),
  });
  return strings;
}

async function looksIn(archive: Archive, path: string): Promise<Look[]> {
  const codes = new Map<string, string | undefined>();
  const looks: Look[] = [];
  let inCellStyles = false;
  await archive.read(path, {
    open(name, attribute) {
      const id = attribute('numFmtId') ?? '0';
      if (name === 'numFmt') codes.set(id, attribute('formatCode'));
      if (name === 'cellXfs') inCellStyles = true;
      if (name === 'xf' && inCellStyles) looks.push(lookOf(id, codes.get(id)));
    },
    close: (name) => (inCellStyles &&= name !== 'cellXfs'),
  });
  return looks;
}

export async function readWorkbook(archive: Archive): Promise<Workbook> {
  const related = new Map<string | undefined, { kind: string; path: string }>();
  await archive.read('xl/_rels/workbook.xml.rels', {
    open(_, attribute) {
      const path = posix.resolve('/xl', attribute('Target') ?? '').slice(1);
      related.set(attribute('Id'), { kind: posix.basename(attribute('Type') ?? ''), path });
    },
  });

  const book: Workbook = { sheets: [], strings: [], looks: [], from1904: false };
  await archive.read('xl/workbook.xml', {
    open(name, attribute) {
      if (name === 'workbookPr') book.from1904 ||= ['1', 'true'].includes(attribute('date1904') ?? '');
      const part = name === 'sheet' ? related.get(attribute('id')) : undefined;
      // A hidden sheet may hold yesterday's table, which its sender cannot see.
      const isShown = (attribute('state') ?? 'visible') === 'visible';
      if (part?.kind === 'worksheet' && isShown) book.sheets.push(part.path);
    },
  });
  for (const { kind, path } of related.values()) {
    if (kind === 'sharedStrings') book.strings = await stringsIn(archive, path);
    if (kind === 'styles') book.looks = await looksIn(archive, path);
  }
  return book;
}
