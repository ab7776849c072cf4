import type { Language } from '#shared/i18n/language';
import { pairKey } from '#shared/rates/schemas';
import type { SheetPreview } from '#shared/rates/sheet-calls';
import { audit } from '../../audit/audit';
import type { Tx } from '../../office/transact';
import { conflict, type Refusal } from '../../refusal';
import type { TaskView } from '../../tasks/task';
import { rehearse, replay, type Writes } from '../../tasks/writes';
import { byPair, opposite, readDirections, saveDirections } from '../direction-store';
import { auditDirections } from '../directions';
import { followFeeds } from '../follow-feeds';
import { RoundTrips } from '../guards/round-trips';
import { confirmRequired, heeded, type Consent } from '../guards/warning';
import { basisOf, readingsOf } from './basis';
import { planSheet, previewOf } from './plan';
import { readRateSheet } from './read';

interface Upload {
  file: Uint8Array;
  language: Language;
}

/** A sheet that has passed every check, with what it was checked against. */
export interface PreparedSheet {
  preview: SheetPreview;
  writes: Writes;
  /** By `pairKey`: the directions that it changes, and those that it names or that are their opposites. */
  changed: string[];
  concerned: string[];
  basis: string;
  readings: Map<string, string>;
}

export function previewOutdated(): Refusal {
  return conflict('preview_outdated', {
    ru: 'После предпросмотра направления изменились. Проверьте изменения ещё раз.',
    en: 'The directions have changed since the preview. Check the changes again.',
  });
}

export async function previewRateSheet(view: TaskView, { file, language }: Upload): Promise<SheetPreview> {
  const sheet = await readRateSheet(view.office, file, view.progress);
  return previewOf(view, sheet, await planSheet(view, sheet, language), language);
}

/** Does all of applying a sheet but the writing. */
export async function prepareRateSheet(
  view: TaskView,
  { file, language, digest, actorId, ...consent }: Upload & Consent & { digest?: string; actorId: number },
): Promise<PreparedSheet> {
  const sheet = await readRateSheet(view.office, file, view.progress);
  const changes = await planSheet(view, sheet, language);
  const preview = previewOf(view, sheet, changes, language);
  if (digest && digest !== preview.digest) throw previewOutdated();
  const objections = heeded(
    changes.flatMap(({ warnings }) => warnings),
    consent,
  );
  if (objections.length > 0 && consent.confirm !== 'true') throw confirmRequired(objections);

  const writes = await rehearse(view, async (tx) => {
    await saveDirections(tx, changes);
    await auditDirections(tx, changes, actorId);
    const details = { added: preview.added, changed: preview.changed, overruled: preview.guarded };
    await audit(tx, { actorId, action: 'directions.imported', subject: 'directions', details });
  });
  const concerned = [...new Set(sheet.lines.flatMap((line) => [pairKey(line), pairKey(opposite(line))]))];
  return {
    preview,
    writes,
    changed: changes.map(({ after }) => pairKey(after)),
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
export async function applySheet(tx: Tx, sheet: PreparedSheet, consent: Consent): Promise<boolean> {
  if ((await basisOf(tx, sheet.concerned)) !== sheet.basis) return false;
  const readings = await readingsOf(tx.db);
  const moved = sheet.concerned.filter((key) => readings.get(key) !== sheet.readings.get(key));
  await replay(tx, sheet.writes);
  if (moved.length > 0) await catchUp(tx, new Set(moved), new Set(sheet.changed), consent);
  return true;
}
