import type { Language } from '#shared/i18n/language';
import type { SheetAnswers } from '#shared/rates/sheet-calls';
import type { View } from '../../office/transact';
import type { TaskView } from '../../tasks/task';
import { readMonitoringFile } from '../moving-in/moving-in';
import { isXml } from '../moving-in/read-xml';
import { withCurrencies } from './new-currencies';
import { planDirections, type DirectionChange } from './plan-directions';
import { planPrices, type PriceChange } from './plan-prices';
import { readRateSheet } from './read';
import type { RateSheet } from './sheet';

export interface Upload extends SheetAnswers {
  file: Uint8Array;
  language: Language;
  actorId: number;
}

/** All that a file would change. */
export interface Plan {
  /** With the sheet's new currencies. */
  view: View;
  sheet: RateSheet;
  directions: DirectionChange[];
  prices: PriceChange[];
}

export async function planSheet(task: TaskView, upload: Upload): Promise<Plan> {
  const { file, language } = upload;
  const sheet = await (isXml(file)
    ? readMonitoringFile(task, file, upload)
    : readRateSheet(task.office, file, task.progress));
  const view = { ...task, office: withCurrencies(task.office, sheet.currencies) };
  return {
    view,
    sheet,
    directions: await planDirections(view, sheet, language),
    prices: await planPrices(view, sheet, language),
  };
}
