import type { Currency } from '#shared/rates/schemas';

export type Emblem = [sign: string, colour: string];

const assets: Record<string, Emblem> = {
  RUB: ['₽', '#3d6fd1'],
  USD: ['$', '#2c8551'],
  EUR: ['€', '#5a55c9'],
  GBP: ['£', '#8a4a9e'],
  CNY: ['¥', '#c8403a'],
  JPY: ['¥', '#a8455f'],
  KZT: ['₸', '#127f96'],
  TRY: ['₺', '#b9472f'],
  UAH: ['₴', '#2f74b5'],
  USDT: ['₮', '#16866b'],
  USDC: ['$', '#2670c4'],
  BTC: ['₿', '#c96a08'],
  BCH: ['₿', '#0a8a63'],
  ETH: ['Ξ', '#5b6ba8'],
  LTC: ['Ł', '#53688c'],
  DOGE: ['Ð', '#937512'],
  TON: ['TON', '#0a7cbd'],
  TRX: ['TRX', '#c8232f'],
  BNB: ['BNB', '#94720a'],
  SOL: ['SOL', '#7a3fd4'],
  XRP: ['XRP', '#3b4650'],
  XLM: ['XLM', '#4b4f7a'],
  XMR: ['XMR', '#c9510a'],
};

/** A bank is known by its initial and its colour, not by the money that it holds. */
const banks: Record<string, Emblem> = {
  SBERRUB: ['С', '#1a8540'],
  TCSBRUB: ['Т', '#3b3b3b'],
  ACRUB: ['А', '#d42a20'],
  TBRUB: ['ВТБ', '#1b4aa8'],
  GPBRUB: ['ГПБ', '#2355d7'],
  RFBRUB: ['Р', '#857400'],
  PSBRUB: ['ПСБ', '#c94e12'],
  RSHBRUB: ['РС', '#2b6030'],
  MTSBRUB: ['МТС', '#d90a2f'],
  OTPBRUB: ['ОТП', '#3f8420'],
  RUSSTRUB: ['РС', '#7a2a33'],
  AVBRUB: ['А', '#1f6b4e'],
  MIRCRUB: ['МИР', '#0f754e'],
  KSPBKZT: ['K', '#d6372a'],
  HLKBKZT: ['H', '#00805f'],
  FRTBKZT: ['F', '#a3195b'],
  JSNBKZT: ['A', '#b85410'],
  CCBKZT: ['BCC', '#17804a'],
  BRBKZT: ['B', '#1f8040'],
  FFBKZT: ['F', '#2f7d32'],
  ERSNBKZT: ['Е', '#1c4f9c'],
};

const MAX_SIGN_LENGTH = 3;

/** `A$` where a bare `$` would be the US dollar's; `֏` or `zł` where there is a sign; else the code. */
function signOf(asset: string): string {
  if (!/^[A-Z]{3}$/.test(asset)) return asset.slice(0, MAX_SIGN_LENGTH);
  const signs = (['symbol', 'narrowSymbol'] as const).map(
    (currencyDisplay) =>
      new Intl.NumberFormat('en', { style: 'currency', currency: asset, currencyDisplay })
        .formatToParts(0)
        .find(({ type }) => type === 'currency')?.value,
  );
  return (
    signs.find((sign) => sign && sign !== asset && sign !== '$' && sign.length <= MAX_SIGN_LENGTH) ?? asset
  );
}

/** Any other asset gets its sign on a colour that its code picks. */
export function coinOf(asset: string): Emblem {
  const hue = Array.from(asset).reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 360, 0);
  return (assets[asset] ??= [signOf(asset), `oklch(52% 0.12 ${hue})`]);
}

export function bankEmblemOf({ code }: Currency): Emblem | undefined {
  return banks[code];
}
