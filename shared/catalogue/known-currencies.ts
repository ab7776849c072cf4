import type { Currency, RequisiteKind } from '../rates/schemas';

type Names = [name: string, nameEn: string];

function cash(asset: string, [name, nameEn]: Names): Currency {
  return { code: `CASH${asset}`, name, nameEn, asset, kind: 'cash', scale: 2, step: '1', requisite: null };
}

function bank(rail: string, asset: string, requisite: RequisiteKind, [name, nameEn]: Names): Currency {
  return { code: rail + asset, name, nameEn, asset, kind: 'bank', scale: 2, step: '0.01', requisite };
}

function coin(asset: string, requisite: RequisiteKind, [name, nameEn]: Names): Currency {
  return { code: asset, name, nameEn, asset, kind: 'crypto', scale: 8, step: '0.00000001', requisite };
}

function token(asset: string, network: 'TRC' | 'ERC', brand: string): Currency {
  const name = `${brand} ${network}-20`;
  const requisite = network === 'TRC' ? 'tron' : 'ethereum';
  return {
    code: `${asset}${network}20`,
    name,
    nameEn: name,
    asset,
    kind: 'crypto',
    scale: 6,
    step: '0.000001',
    requisite,
  };
}

/** Ready-made currencies for an office to choose from. Any other is described by hand. */
export const knownCurrencies: readonly Currency[] = [
  cash('RUB', ['Наличные рубли', 'Cash roubles']),
  cash('USD', ['Наличные доллары', 'Cash dollars']),
  cash('EUR', ['Наличные евро', 'Cash euros']),
  cash('CNY', ['Наличные юани', 'Cash yuan']),
  cash('GBP', ['Наличные фунты', 'Cash pounds']),
  cash('CHF', ['Наличные франки', 'Cash francs']),
  cash('KZT', ['Наличные тенге', 'Cash tenge']),
  cash('TRY', ['Наличные лиры', 'Cash lira']),
  cash('AED', ['Наличные дирхамы', 'Cash dirhams']),
  cash('GEL', ['Наличные лари', 'Cash lari']),
  bank('SBER', 'RUB', 'card', ['Сбербанк', 'Sberbank']),
  bank('TCSB', 'RUB', 'card', ['Т-Банк', 'T-Bank']),
  bank('SBP', 'RUB', 'phone', ['СБП', 'SBP transfer']),
  bank('CARD', 'RUB', 'card', ['Карта, рубли', 'Card, roubles']),
  bank('CARD', 'USD', 'card', ['Карта, доллары', 'Card, dollars']),
  bank('CARD', 'EUR', 'card', ['Карта, евро', 'Card, euros']),
  bank('CARD', 'KZT', 'card', ['Карта, тенге', 'Card, tenge']),
  bank('SEPA', 'EUR', 'iban', ['Перевод SEPA', 'SEPA transfer']),
  token('USDT', 'TRC', 'Tether'),
  token('USDT', 'ERC', 'Tether'),
  token('USDC', 'ERC', 'USD Coin'),
  coin('BTC', 'bitcoin', ['Биткоин', 'Bitcoin']),
  coin('ETH', 'ethereum', ['Эфириум', 'Ethereum']),
];

/** What an office may count its turnover and earnings in, from its first day. */
export const baseAssets: readonly string[] = [
  ...knownCurrencies.filter(({ kind }) => kind === 'cash').map(({ asset }) => asset),
  'USDT',
];
