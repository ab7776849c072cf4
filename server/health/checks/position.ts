import { viewOf } from '../../office/service';
import { unitsText } from '../../reports/books/exact';
import { currentHoldings, isPastLimit, readLimits } from '../../reports/limits';
import type { Check, Finding } from '../check';

export const positionLimits: Check = {
  title: { ru: 'Лимиты позиции', en: 'Position limits' },
  advice: {
    ru: 'Продайте или докупите валюту, сдвиньте её цены или поднимите лимит. Обмены при этом не остановлены.',
    en: 'Sell or buy some of it, shift its prices, or raise the limit. Exchanges go on meanwhile.',
  },
  path: '/office/reports/position',
  patienceSeconds: 0,
  calmSeconds: 300,
  async look(service) {
    const view = await viewOf(service);
    const limits = await readLimits(view.db);
    if (limits.size === 0) return 'off';
    const holdings = await currentHoldings(view);
    const troubles: Finding['troubles'] = {};
    for (const [asset, limit] of limits) {
      const { units } = holdings.of(asset);
      if (!isPastLimit(units, limit)) continue;
      troubles[asset] = {
        ru: `Позиция ${unitsText(units)} ${asset} при лимите ${limit}.`,
        en: `The position is ${unitsText(units)} ${asset}, and its limit ${limit}.`,
      };
    }
    return { troubles };
  },
};
