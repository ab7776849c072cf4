import { runInAction } from 'mobx';
import type { ListSide } from '#shared/rates/schemas';
import { language } from '../../i18n/language';
import type { CatalogueStore } from '../../stores/catalogue-store';
import type { Tone } from '../../ui/tone';
import { readBlock } from './price-block';
import type { PriceDraft } from './price-draft';
import { p } from './price-texts';

export interface PasteReport {
  tone: Tone;
  text: string;
}

/** Puts a spreadsheet's block into the cells, and says what was taken and what was not. */
export function pastePrices(
  draft: PriceDraft,
  { currencies }: Pick<CatalogueStore, 'currencies'>,
  text: string,
  start: { asset: string; column: ListSide },
): PasteReport {
  const rows = draft.lines.map((line) => ({
    asset: line.asset,
    per: Number(draft.wanted(line).per),
    names: currencies.flatMap(({ asset, code, name, nameEn }) =>
      asset === line.asset ? [code, name, nameEn] : [],
    ),
  }));
  const block = readBlock(text, rows, start, language() === 'ru');
  if (!block.ok) return { tone: 'danger', text: p.notPasted(p.blockFault[block.fault](block.name ?? '')) };

  const following = new Set<string>();
  let taken = 0;
  runInAction(() => {
    for (const { asset, column, text: price } of block.cells) {
      const line = draft.lines.find((one) => one.asset === asset);
      if (!line || draft.wanted(line).manner === 'feed') following.add(asset);
      else {
        draft.type(line, column, price);
        taken += 1;
      }
    }
  });
  const skipped = [
    ...(block.unknown.length > 0 ? [p.unknownRows(block.unknown.slice(0, 10).join(', '))] : []),
    ...(following.size > 0 ? [p.followingRows([...following].join(', '))] : []),
  ];
  return { tone: skipped.length > 0 ? 'warning' : 'info', text: [p.pasted(taken), ...skipped].join(' ') };
}
