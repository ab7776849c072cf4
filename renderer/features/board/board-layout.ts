export interface Area {
  width: number;
  height: number;
}

/** In characters. */
export interface Widest {
  price: number;
  unit: number;
}

export interface BoardLayout {
  pages: number;
  columns: number;
  rowsInColumn: number;
  /** The prices have a line of their own under the currency, which suits a tall screen with few rows. */
  stacked: boolean;
  /** Of a price, in the units of the area. */
  fontSize: number;
}

// These are in ems of a price, and agree with board.module.css.
const CURRENCY_WIDTH = 5.6;
const UNIT_START = 3;
const UNIT_DIGIT_WIDTH = 0.42;
const DIGIT_WIDTH = 0.6;
const GAP = 0.5;
const COLUMN_GAP = 1;
const HEADING_HEIGHT = 1;
const ROW_HEIGHT = 1.8;
const STACKED_ROW_HEIGHT = 3.4;

const MAX_COLUMNS = 4;
/** Of the area's shorter side. On a 43-inch screen a digit is then about 17 mm high. */
const SMALLEST_FONT = 0.05;

function largestOn(pages: number, count: number, text: Widest, area: Area): BoardLayout {
  const prices = 2 * (text.price * DIGIT_WIDTH + GAP);
  const currency = Math.max(CURRENCY_WIDTH, UNIT_START + text.unit * UNIT_DIGIT_WIDTH);
  const shaped = (columns: number, stacked: boolean): BoardLayout => {
    const rowsInColumn = Math.ceil(count / pages / columns);
    const width = columns * (prices + (stacked ? 0 : currency)) + (columns - 1) * COLUMN_GAP;
    const height = HEADING_HEIGHT + rowsInColumn * (stacked ? STACKED_ROW_HEIGHT : ROW_HEIGHT);
    const fontSize = Math.min(area.width / width, area.height / height);
    return { pages, columns, rowsInColumn, stacked, fontSize };
  };
  return Array.from({ length: MAX_COLUMNS }, (_, index) => shaped(index + 1, false)).reduce(
    (best, next) => (next.fontSize > best.fontSize ? next : best),
    shaped(1, area.height > area.width),
  );
}

/** The fewest pages on which `count` rows can be read from afar, in the columns that give the largest prices. */
export function boardLayout(count: number, text: Widest, area: Area): BoardLayout {
  const readable = SMALLEST_FONT * Math.min(area.width, area.height);
  // Very long prices are small however few the rows, and more pages would not help.
  const wanted = Math.min(readable, largestOn(count, count, text, area).fontSize);
  for (let pages = 1; ; pages++) {
    const layout = largestOn(pages, count, text, area);
    if (layout.fontSize >= wanted) return layout;
  }
}

/** The columns of one page. No page has more than one row over another's. */
export function columnsOf<Row>(rows: readonly Row[], { pages, columns }: BoardLayout, page: number): Row[][] {
  return share(share(rows, pages)[page] ?? [], columns);
}

function share<Row>(rows: readonly Row[], parts: number): Row[][] {
  const start = (part: number): number => Math.ceil((rows.length * part) / parts);
  return Array.from({ length: parts }, (_, part) => rows.slice(start(part), start(part + 1)));
}
