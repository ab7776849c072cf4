import { MAX_DIRECTIONS } from '#shared/rates/direction-calls';
import type { Office } from '../../office/office';
import { unreadable } from '../../sheets/grid';
import { readTable } from '../../sheets/read';
import type { Progress } from '../../tasks/progress';
import { headsDirections, headsPrices, priceTitles, titles } from './columns';
import { readDirectionTable } from './read-directions';
import { readPriceTable } from './read-prices';
import type { RateSheet } from './sheet';

/** Reads a CSV or XLSX table of either kind, or refuses it with the row and column of each fault. */
export async function readRateSheet(
  office: Office,
  file: Uint8Array,
  progress: Progress,
): Promise<RateSheet> {
  const table = await readTable(file, {
    isHeader: (cells) => headsDirections(cells) || headsPrices(cells),
    maxRows: MAX_DIRECTIONS,
    progress,
  });
  if (!table) {
    const { currency, buy, sell } = priceTitles;
    throw unreadable({
      ru: `В файле нет строки заголовков со столбцами «${currency.ru}», «${buy.ru}» и «${sell.ru}» или «${titles.from.ru}» и «${titles.to.ru}».`,
      en: `The file has no header row with the columns “${currency.en}”, “${buy.en}” and “${sell.en}”, or “${titles.from.en}” and “${titles.to.en}”.`,
    });
  }
  if (table.rows.length === 0)
    throw unreadable({ ru: 'Под заголовками нет строк', en: 'There are no rows under the header' });
  return (headsDirections(table.header.cells) ? readDirectionTable : readPriceTable)(office, table);
}
