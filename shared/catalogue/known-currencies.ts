import { issuedAssets, issuedNotes } from '../desk/issued-notes';
import { toDecimal } from '../money/amount';
import type { Currency } from '../rates/schemas';
import { addressingOf, networks, type AccountKind, type Network } from '../requisites/networks';

type Names = [name: string, nameEn: string];

/** Every code of ISO 4217 that `Intl` knows. */
export const isoAssets: readonly string[] = Intl.supportedValuesOf('currency');

/** What people call the commonest ones. The rest go by their full names. */
const shortNames: Record<string, Names> = {
  RUB: ['рубли', 'roubles'],
  USD: ['доллары', 'dollars'],
  EUR: ['евро', 'euros'],
  CNY: ['юани', 'yuan'],
  GBP: ['фунты', 'pounds'],
  CHF: ['франки', 'francs'],
  KZT: ['тенге', 'tenge'],
  TRY: ['лиры', 'lira'],
  AED: ['дирхамы', 'dirhams'],
  GEL: ['лари', 'lari'],
};

const russian = new Intl.DisplayNames('ru', { type: 'currency' });
const english = new Intl.DisplayNames('en', { type: 'currency' });

function fullNames(asset: string): Names {
  return [russian.of(asset) ?? asset, english.of(asset) ?? asset];
}

function scaleOf(asset: string): number {
  const format = new Intl.NumberFormat('en', { style: 'currency', currency: asset });
  return format.resolvedOptions().maximumFractionDigits ?? 2;
}

function cashNames(asset: string): Names {
  const short = shortNames[asset];
  if (short) return [`Наличные ${short[0]}`, `Cash ${short[1]}`];
  const [ru, en] = fullNames(asset);
  return [`${ru.charAt(0).toUpperCase()}${ru.slice(1)}, наличные`, `${en}, cash`];
}

function cash(asset: string): Currency {
  const [name, nameEn] = cashNames(asset);
  // Offices leave small change alone.
  const step = issuedNotes(asset)?.usual.findLast((value) => Number(value) >= 1) ?? '1';
  const scale = scaleOf(asset);
  return { code: `CASH${asset}`, name, nameEn, asset, kind: 'cash', scale, step, ...addressingOf(null) };
}

function bank(rail: string, asset: string, paidTo: AccountKind, [name, nameEn]: Names): Currency {
  const scale = scaleOf(asset);
  const step = toDecimal(1n, scale);
  return { code: rail + asset, name, nameEn, asset, kind: 'bank', scale, step, ...addressingOf(paidTo) };
}

function anyCard(asset: string): Currency {
  const [ru, en] = shortNames[asset] ?? fullNames(asset);
  return bank('CARD', asset, 'card', [`Карта, ${ru}`, `Card, ${en}`]);
}

function anyAccount(asset: string): Currency {
  const [ru, en] = shortNames[asset] ?? fullNames(asset);
  return bank('WIRE', asset, 'text', [`Счёт, ${ru}`, `Bank account, ${en}`]);
}

function coin(network: Network, scale: number, [name, nameEn]: Names, suffix = ''): Currency {
  const asset = networks[network].coin;
  const step = toDecimal(1n, scale);
  return { code: asset + suffix, name, nameEn, asset, kind: 'crypto', scale, step, ...addressingOf(network) };
}

/** By the ending of a token's code. */
const tokenNetworks = {
  TRC20: ['tron', 'TRC-20'],
  ERC20: ['ethereum', 'ERC-20'],
  BEP20: ['bsc', 'BEP-20'],
  TON: ['ton', 'TON'],
  SOL: ['solana', 'Solana'],
} as const;
type TokenSuffix = keyof typeof tokenNetworks;

const dollarTokens: Record<string, string> = { USDT: 'Tether', USDC: 'USD Coin' };

function token(asset: string, suffix: TokenSuffix): Currency {
  const [network, label] = tokenNetworks[suffix];
  const name = `${dollarTokens[asset] ?? asset} ${label}`;
  const scale = dollarTokens[asset] ? 6 : 8;
  const step = toDecimal(1n, scale);
  const code = asset + suffix;
  return { code, name, nameEn: name, asset, kind: 'crypto', scale, step, ...addressingOf(network) };
}

/** Ready-made currencies for an office to choose from, under the codes that monitoring sites use. */
export const knownCurrencies: readonly Currency[] = [
  ...issuedAssets.map(cash),
  bank('SBER', 'RUB', 'card', ['Сбербанк', 'Sberbank']),
  bank('TCSB', 'RUB', 'card', ['Т-Банк', 'T-Bank']),
  bank('SBP', 'RUB', 'phone', ['СБП', 'SBP transfer']),
  bank('AC', 'RUB', 'card', ['Альфа-Банк', 'Alfa-Bank']),
  bank('TB', 'RUB', 'card', ['ВТБ', 'VTB']),
  bank('GPB', 'RUB', 'card', ['Газпромбанк', 'Gazprombank']),
  bank('RFB', 'RUB', 'card', ['Райффайзен Банк', 'Raiffeisen Bank']),
  bank('PSB', 'RUB', 'card', ['ПСБ', 'PSB']),
  bank('RSHB', 'RUB', 'card', ['Россельхозбанк', 'Rosselkhozbank']),
  bank('MTSB', 'RUB', 'card', ['МТС Банк', 'MTS Bank']),
  bank('OTPB', 'RUB', 'card', ['ОТП Банк', 'OTP Bank']),
  bank('RUSST', 'RUB', 'card', ['Русский Стандарт', 'Russian Standard']),
  bank('AVB', 'RUB', 'card', ['Авангард', 'Avangard']),
  bank('MIRC', 'RUB', 'card', ['Карта «Мир»', 'Mir card']),
  bank('KSPB', 'KZT', 'card', ['Kaspi Bank', 'Kaspi Bank']),
  bank('HLKB', 'KZT', 'card', ['Halyk Bank', 'Halyk Bank']),
  bank('FRTB', 'KZT', 'card', ['ForteBank', 'ForteBank']),
  bank('JSNB', 'KZT', 'card', ['Alatau City Bank (Jusan)', 'Alatau City Bank (Jusan)']),
  bank('CCB', 'KZT', 'card', ['Банк ЦентрКредит', 'Bank CenterCredit']),
  bank('BRB', 'KZT', 'card', ['Bereke Bank', 'Bereke Bank']),
  bank('FFB', 'KZT', 'card', ['Freedom Bank', 'Freedom Bank']),
  bank('ERSNB', 'KZT', 'card', ['Евразийский банк', 'Eurasian Bank']),
  ...['RUB', 'USD', 'EUR', 'KZT'].map(anyCard),
  bank('SEPA', 'EUR', 'iban', ['Перевод SEPA', 'SEPA transfer']),
  ...(['TRC20', 'ERC20', 'BEP20', 'TON', 'SOL'] as const).map((suffix) => token('USDT', suffix)),
  ...(['ERC20', 'BEP20', 'SOL'] as const).map((suffix) => token('USDC', suffix)),
  coin('bitcoin', 8, ['Биткоин', 'Bitcoin']),
  coin('ethereum', 8, ['Эфириум', 'Ethereum']),
  coin('ton', 8, ['Toncoin', 'Toncoin']),
  coin('tron', 6, ['TRON', 'TRON']),
  coin('bsc', 8, ['BNB BEP-20', 'BNB BEP-20'], 'BEP20'),
  coin('solana', 8, ['Solana', 'Solana']),
  coin('litecoin', 8, ['Litecoin', 'Litecoin']),
  coin('dogecoin', 6, ['Dogecoin', 'Dogecoin']),
  coin('bitcoincash', 8, ['Bitcoin Cash', 'Bitcoin Cash']),
  coin('xrp', 6, ['XRP', 'XRP']),
  coin('stellar', 7, ['Stellar', 'Stellar']),
  coin('monero', 8, ['Monero', 'Monero']),
];

const rails: Record<string, (asset: string) => Currency> = { CASH: cash, CARD: anyCard, WIRE: anyAccount };

/**
 * The currency that monitoring sites mean by a code: one from the catalogue; cash, a card or an account in
 * any ISO currency (`CASHMXN`, `CARDUZS`, `WIREGBP`); or any token on a known network (`DAIERC20`).
 */
export function describeCurrency(code: string): Currency | undefined {
  const known = knownCurrencies.find((currency) => currency.code === code);
  if (known) return known;
  const [rail, asset] = [rails[code.slice(0, 4)], code.slice(4)];
  if (rail && isoAssets.includes(asset)) return rail(asset);
  const [, tokenAsset, suffix] = /^([A-Z0-9]{2,})(TRC20|ERC20|BEP20)$/.exec(code) ?? [];
  return tokenAsset ? token(tokenAsset, suffix as TokenSuffix) : undefined;
}

/** What an office may count its turnover and earnings in, from its first day. */
export const baseAssets: readonly string[] = [...issuedAssets, 'USDT'];
