import { isoAssets } from '#shared/catalogue/known-currencies';
import type { Office } from '../../office/office';
import { bare } from './columns';

/** What a board means by a word or a sign that stands alone, and names that `Intl` spells otherwise. */
const everyday: Record<string, string[]> = {
  USD: ['$', 'доллар', 'доллары', 'долларов', 'американский доллар', 'dollar', 'dollars'],
  GBP: [
    '£',
    'фунт',
    'фунты',
    'фунтов',
    'фунт стерлингов',
    'английский фунт',
    'pound',
    'pounds',
    'pound sterling',
    'sterling',
  ],
  CHF: ['₣', 'франк', 'франки', 'франков', 'franc', 'francs'],
  CNY: ['¥', '元', 'юани', 'rmb', 'renminbi'],
  JPY: ['¥', '円', 'иены', 'йена', 'йены', 'йен', 'японская йена', 'японских йен'],
  AED: ['дирхам', 'дирхамы', 'дирхамов', 'dirham', 'dirhams', 'uae dirham'],
  TRY: ['лира', 'лиры', 'лир', 'lira'],
  KZT: ['казахстанский тенге', 'казахстанских тенге', 'казахский тенге'],
  RUB: ['rur', 'руб', 'рубль', 'рубли', 'рублей', 'rouble', 'roubles', 'ruble', 'rubles'],
};

/** Letters, digits and currency signs. */
function keyOf(text: string): string {
  return (text.match(/\p{Sc}/gu) ?? []).join('') + bare(text);
}

function spellings(asset: string, currencyDisplay: 'name' | 'symbol' | 'narrowSymbol'): string[] {
  return ['ru', 'en'].flatMap((language) => {
    const format = new Intl.NumberFormat(language, {
      style: 'currency',
      currency: asset,
      currencyDisplay,
      maximumFractionDigits: 0,
    });
    // One and many: `японская иена`, `100 японских иен`.
    return [1, 100].flatMap(
      (count) => format.formatToParts(count).find(({ type }) => type === 'currency')?.value ?? [],
    );
  });
}

/** Tells which cash currency a cell of a bureau's sheet names. */
export class AssetNames {
  private readonly own: string[];
  /** From the surest kind of name to the vaguest. Made only if a cell has no code. */
  private indexes: Map<string, Set<string>>[] | undefined;

  constructor(private readonly office: Office) {
    this.own = [...office.currencies.values()]
      .filter(({ kind }) => kind === 'cash')
      .map(({ asset }) => asset);
  }

  /** Several where the cell could mean any of them. Among such, the office's own currencies come before others. */
  assetsIn(text: string): string[] {
    const code = bare(text).toUpperCase().replace(/^CASH/, '');
    if (this.isCode(code)) return [code];
    const assets = this.named(text) ?? this.coded(text);
    const own = assets.filter((asset) => this.own.includes(asset));
    return own.length === 1 && !text.includes('/') ? own : assets;
  }

  private isCode(code: string): boolean {
    return this.own.includes(code) || isoAssets.includes(code);
  }

  /** `USD Доллар США`, `Euro (EUR)`, `USD/RUB`. */
  private coded(text: string): string[] {
    const [first, ...others] = (text.match(/\b[A-Z]{3}\b/g) ?? []).filter((word) => this.isCode(word));
    if (!first) return this.named(text.replace(/\p{Sc}/gu, '')) ?? [];
    return [...new Set([first, ...others.filter((asset) => asset !== this.office.settings.baseCurrency)])];
  }

  private named(text: string): string[] | undefined {
    this.indexes ??= this.index();
    const key = keyOf(text);
    const found = this.indexes.find((index) => index.has(key))?.get(key);
    return found && [...found];
  }

  private index(): Map<string, Set<string>>[] {
    const assets = [...new Set([...this.own, ...isoAssets])].filter((asset) => /^[A-Z]{3}$/.test(asset));
    const names = new Map(assets.map((asset) => [asset, spellings(asset, 'name')]));
    const kinds: ((asset: string) => string[])[] = [
      (asset) => [...(everyday[asset] ?? []), ...(names.get(asset) ?? [])],
      (asset) => [...spellings(asset, 'symbol'), ...spellings(asset, 'narrowSymbol')],
      // `тенге`, `baht`.
      (asset) => (names.get(asset) ?? []).map((name) => name.replace(/.* /, '')),
    ];
    return kinds.map((namesOf) => {
      const index = new Map<string, Set<string>>();
      for (const asset of assets)
        for (const key of namesOf(asset).map(keyOf).filter(Boolean))
          index.set(key, new Set(index.get(key)).add(asset));
      return index;
    });
  }
}
