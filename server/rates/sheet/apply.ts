import { pairKey } from '#shared/rates/pair-key';
import type { SheetPreview } from '#shared/rates/sheet-calls';
import type { Tx } from '../../office/transact';
import { conflict, type Refusal } from '../../refusal';
import type { TaskView } from '../../tasks/task';
import { byPair, opposite, readDirections } from '../direction-store';
import { followFeeds } from '../follow-feeds';
import { RoundTrips } from '../guards/round-trips';
import { confirmRequired, heeded, type Consent } from '../guards/warning';
import { basisOf, readingsOf } from './basis';
import { uncheckedWarnings } from './new-currencies';
import { planSheet, type Upload } from './plan';
import { previewOf, shownIn } from './preview';
import { writeSheet, writesFor, type SheetWrites } from './writes';

/** `digest` is that of the preview which the manager saw. */
type Agreement = Consent & { digest?: string };

/** A sheet that has passed every check, with what it was checked against. */
export interface PreparedSheet {
  preview: SheetPreview;
  writes: SheetWrites;
  /** By `pairKey`: the directions that it changes, and those that it names or that are their opposites. */
  changed: string[];
  concerned: string[];
  basis: string;
  readings: Map<string, string>;
}

export function previewOutdated(): Refusal {
  return conflict('preview_outdated', {
    ru: 'После предпросмотра курсы изменились. Проверьте изменения ещё раз.',
    en: 'The rates have changed since the preview. Check the changes again.',
  });
}

/** A sheet that changes the price list comes with its writes, to be tried for a gaining chain. */
export async function previewRateSheet(
  view: TaskView,
  upload: Upload,
): Promise<{ preview: SheetPreview; writes?: SheetWrites }> {
  const plan = await planSheet(view, upload);
  const preview = previewOf(plan, upload.language);
  return plan.prices.length > 0
    ? { preview, writes: await writesFor(plan, preview, upload.actorId) }
    : { preview };
}

/** Does all of applying a sheet but the writing. */
export async function prepareRateSheet(view: TaskView, order: Upload & Agreement): Promise<PreparedSheet> {
  const plan = await planSheet(view, order);
  const { sheet, directions, prices } = plan;
  const preview = previewOf(plan, order.language);
  if (order.digest && shownIn(order.digest).plan !== preview.digest) throw previewOutdated();
  const objections = [
    ...uncheckedWarnings(view.office, sheet.currencies),
    ...heeded(
      [...prices, ...directions].flatMap(({ warnings }) => warnings),
      order,
    ),
  ];
  if (objections.length > 0 && order.confirm !== 'true') throw confirmRequired(objections);

  const concerned = [...new Set(sheet.lines.flatMap((line) => [pairKey(line), pairKey(opposite(line))]))];
  return {
    preview,
    writes: await writesFor(plan, preview, order.actorId),
    changed: directions.map(({ after }) => pairKey(after)),
    concerned,
    basis: await basisOf(view, concerned),
    readings: await readingsOf(view.db),
  };
}

/** The sheet was planned at older rates of the feeds. So those that have moved get their rates again, and their round trips are judged again. */
async function catchUp(
  tx: Tx,
  moved: Set<string>,
  changed: Set<string>,
  { confirm }: Consent,
): Promise<void> {
  await followFeeds(tx, (row) => moved.has(pairKey(row)));
  if (confirm === 'true') return;
  const rows = await readDirections(tx);
  const trips = await RoundTrips.among(tx, byPair(rows));
  const warnings = rows
    .filter((row) => changed.has(pairKey(row)) && moved.has(pairKey(opposite(row))))
    .flatMap((after) => trips.warningFor({ before: undefined, after }) ?? []);
  if (warnings.length > 0) throw confirmRequired(warnings);
}

/** False, with nothing written, if someone has changed what the sheet was checked against. */
export async function applySheet(tx: Tx, sheet: PreparedSheet, agreement: Agreement): Promise<boolean> {
  if ((await basisOf(tx, sheet.concerned)) !== sheet.basis) return false;
  const readings = await readingsOf(tx.db);
  const moved = sheet.concerned.filter((key) => readings.get(key) !== sheet.readings.get(key));
  const { saved, chains } = await writeSheet(tx, sheet.writes);
  if (chains.length > 0) {
    if (agreement.digest && !shownIn(agreement.digest).chain) throw previewOutdated();
    if (agreement.confirm !== 'true') throw confirmRequired(chains);
  }
  if (moved.length > 0) await catchUp(saved, new Set(moved), new Set(sheet.changed), agreement);
  return true;
}
