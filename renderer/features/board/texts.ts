import { defineTexts } from '../../i18n/define-texts';

export const t = defineTexts({
  title: { ru: 'Курсы валют', en: 'Exchange rates' },
  buy: { ru: 'Покупка', en: 'We buy' },
  sell: { ru: 'Продажа', en: 'We sell' },
  stale: { ru: 'Курсы уточняйте в кассе', en: 'Please ask at the desk for rates' },
  page: (page: number, pages: number) => ({ ru: `Стр. ${page} из ${pages}`, en: `Page ${page} of ${pages}` }),
  pricesIn: (asset: string) => ({ ru: `Наличные, цены в ${asset}`, en: `Cash, prices in ${asset}` }),
  tiers: { ru: 'Для крупных сумм курс выгоднее', en: 'Better rates for larger amounts' },
  withFees: { ru: 'без учёта комиссии', en: 'before fees' },
});
