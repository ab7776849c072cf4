import Big from 'big.js';
import { currencyCode } from '#shared/api/fields';
import type { Localized } from '#shared/i18n/language';
import type { Pair } from '#shared/rates/schemas';
import { REQUIRED } from '../../refusal';
import { clipped, Problems } from '../sheet/problems';
import { MAX_ITEMS, tooManyItems, type Element, type Item } from './read-xml';

/** `1000`, `1000 RUB`, `0.8 %`, `1.2E-5`. The format has no mark between thousands, so a comma is a decimal one. */
const FIGURE =
  /^(?<number>\d{1,30}(?:[.,]\d{0,40})?(?:e[-+]?\d{1,2})?) ?(?<unit>%|\p{L}[\p{L}\d]{0,19}\.?)?$/iu;
const THOUSANDS_OR_DECIMALS = /^[1-9]\d{0,2},\d{3}$/;
/** Version 1.0 puts both kinds of fee in one element: `1%, 30 RUB`. */
const BETWEEN_FEES = /(?<!\d),|,(?!\d)|\+(?<!e\+)/i;

export interface Figure {
  value: Big;
  /** `%`, a currency as the file calls it, or nothing. */
  unit: string | undefined;
}

/** What one item says, in the file's own codes. */
export interface Offer extends Pair {
  /** The item's place in the file, from 1. */
  row: number;
  in: Big;
  out: Big;
  reserve: Big | undefined;
  min: Figure | undefined;
  max: Figure | undefined;
  fromFees: Figure[];
  toFees: Figure[];
  hasMinFee: boolean;
  hasSteps: boolean;
  /** Empty where the item names none. */
  city: string;
}

function figureIn(text: string): Figure | undefined {
  const { number, unit } = FIGURE.exec(text.trim().replace(/(?<=\d) (?=\d{3})/g, ''))?.groups ?? {};
  if (!number || THOUSANDS_OR_DECIMALS.test(number)) return undefined;
  return { value: new Big(number.replace(',', '.')), unit: unit?.toUpperCase() };
}

class ItemReader {
  private readonly filled: Element[];

  constructor(
    private readonly item: Item,
    private readonly row: number,
    private readonly problems: Problems,
  ) {
    this.filled = item
      .map((element) => ({ ...element, text: element.text.replace(/\s+/g, ' ').trim() }))
      .filter(({ text }) => text);
  }

  /** An item that names several cities is an offer in each. */
  read(): Offer[] {
    const [from, to] = ['from', 'to'].map((name) => this.code(name, this.text(name)));
    const [given, got] = ['in', 'out'].map((name) =>
      this.text(name) ? this.amount(name) : this.fault(name, REQUIRED),
    );
    if (!from || !to || !given || !got) return [];
    const offer = {
      row: this.row,
      from,
      to,
      in: given.value,
      out: got.value,
      // Only a guide to the size of deals, and engines do write negative ones.
      reserve: figureIn(this.text('amount') ?? '')?.value,
      min: this.amount('frommin') ?? this.amount('minamount'),
      max: this.amount('frommax') ?? this.amount('maxamount'),
      fromFees: this.fees('fromfee'),
      toFees: this.fees('tofee'),
      hasMinFee: /[1-9]/.test(this.text('minfee') ?? ''),
      hasSteps: this.item.some(({ name }) => name === 'step'),
    };
    const cities = this.text('city')
      ?.split(/ ?[,;] ?/, MAX_ITEMS + 1)
      .filter(Boolean);
    return (cities?.length ? cities : ['']).map((city) => ({ ...offer, city: clipped(city).toUpperCase() }));
  }

  private text(name: string): string | undefined {
    return this.filled.find((element) => element.name === name)?.text;
  }

  private fault(column: string, { ru, en }: Localized, text = ''): undefined {
    const quoted = clipped(text);
    const reason = text
      ? { ru: `${ru} (в файле «${quoted}»)`, en: `${en} (the file has “${quoted}”)` }
      : { ru, en };
    this.problems.add({ row: this.row, column, reason });
  }

  private code(name: string, text: string | undefined): string | undefined {
    if (!text) return this.fault(name, REQUIRED);
    const reason = {
      ru: 'Нужен код из 2–20 латинских букв и цифр',
      en: 'A code has 2 to 20 Latin letters and digits',
    };
    return currencyCode.safeParse(text.replace(/[ _-]/g, '')).data ?? this.fault(name, reason, text);
  }

  private figure(name: string, text: string): Figure | undefined {
    const reason = {
      ru: 'Нужно число с точкой, например 1000.50',
      en: 'Use a number with a dot, such as 1000.50',
    };
    return figureIn(text) ?? this.fault(name, reason, text);
  }

  private amount(name: string): Figure | undefined {
    const text = this.text(name);
    const figure = text === undefined ? undefined : this.figure(name, text);
    if (figure?.unit !== '%') return figure;
    return this.fault(
      name,
      { ru: 'Здесь нужна сумма, а не процент', en: 'This must be an amount, not a percentage' },
      text,
    );
  }

  private fees(name: string): Figure[] {
    return this.filled
      .filter((element) => element.name === name)
      .flatMap(({ text, type }) =>
        text
          .split(BETWEEN_FEES)
          .filter((part) => part.trim())
          .flatMap((part) => this.figure(name, part) ?? [])
          .map((fee) => (type === '%' ? { ...fee, unit: '%' } : fee)),
      );
  }
}

/** Reads both versions of the format, or refuses the file with the item and element of each fault. */
export function offersIn(items: readonly Item[]): Offer[] {
  const problems = new Problems('xml');
  const offers: Offer[] = [];
  for (const [index, item] of items.entries())
    for (const offer of new ItemReader(item, index + 1, problems).read())
      if (offers.push(offer) > MAX_ITEMS) throw tooManyItems();
  problems.refuseIfAny();
  return offers;
}
