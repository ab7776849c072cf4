import { createHash } from 'node:crypto';
import Big from 'big.js';
import type { Language } from '#shared/i18n/language';
import { directionInput, type OfficeDirection } from '#shared/rates/direction-calls';
import { sameRate } from '#shared/rates/pricing';
import { pairKey } from '#shared/rates/schemas';
import type { SheetPreview } from '#shared/rates/sheet-calls';
import { validate } from '../../http/validate';
import type { View } from '../../office/transact';
import { Refusal } from '../../refusal';
import { byPair, readDirections, type Change } from '../direction-store';
import { checkCount, directionOf, presentDirection } from '../directions';
import { warningsFor } from '../guards/guards';
import type { Warning } from '../guards/warning';
import { baseRateOf, type DirectionRow } from '../prices';
import { titles, type Field } from './columns';
import { Problems } from './problems';
import type { RateSheet, SheetLine } from './read';

const MAX_CHANGES_SHOWN = 500;
const NEW_DIRECTION: Partial<OfficeDirection> = { fee: '0', min: '0', enabled: true };

export interface SheetChange extends Change {
  row: number;
  warnings: Warning[];
}

/** The request that a manager would have sent for this line. */
function requestFor(sheet: RateSheet, line: SheetLine, standing: Partial<OfficeDirection>): unknown {
  const { source, rate } = standing;
  // A sheet with one column for the rate gives the price of one unit.
  const typed = (line.in ?? line.out) && { in: sheet.columns.has('in') ? line.in : '1', out: line.out };
  return {
    ...(source && !typed ? { source } : { rate: typed ?? rate ?? {} }),
    margin: line.margin ?? standing.margin,
    fee: line.fee ?? standing.fee,
    min: line.min ?? standing.min,
    max: line.max ?? standing.max,
    enabled: line.enabled ?? standing.enabled,
  };
}

function differs(before: DirectionRow, after: DirectionRow): boolean {
  return (
    !sameRate(baseRateOf(before), baseRateOf(after)) ||
    !new Big(before.margin).eq(after.margin) ||
    (before.source !== null && after.source === null) ||
    (['fee', 'min', 'max', 'enabled'] as const).some((field) => before[field] !== after[field])
  );
}

/** What the sheet changes, by the rules and guards of a direction's own form. Directions that it leaves out stay as they are. */
export async function planSheet(view: View, sheet: RateSheet, language: Language): Promise<SheetChange[]> {
  const standing = byPair(await readDirections(view));
  const problems = new Problems();
  const changes = sheet.lines.flatMap((line) => {
    const before = standing.get(pairKey(line));
    try {
      const request = requestFor(sheet, line, before ? presentDirection(view, before) : NEW_DIRECTION);
      const after = directionOf(view, line, validate(directionInput, request), before);
      return before && !differs(before, after) ? [] : { row: line.row, before, after };
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      for (const [path, [reason = error.detail]] of Object.entries(error.particulars.fields ?? {})) {
        const field = path.replace('rate.', '') as Field;
        problems.add({
          row: line.row,
          column: sheet.columns.get(field)?.title ?? titles[field][language],
          reason,
        });
      }
      return [];
    }
  });
  problems.refuseIfAny();
  checkCount(standing.size + changes.filter(({ before }) => !before).length, 'file');
  const warnings = await warningsFor(view, standing, changes);
  return changes.map((change, index) => ({ ...change, warnings: warnings[index] ?? [] }));
}

/** Leaves out a feed's rate, which moves by itself between a preview and its applying. */
function digestOf(changes: SheetChange[]): string {
  const termsOf = (row: DirectionRow | undefined): unknown[] =>
    row
      ? [
          pairKey(row),
          row.source ? '' : `${row.baseIn}:${row.baseOut}`,
          row.margin,
          row.fee,
          row.min,
          row.max,
          row.enabled,
        ]
      : [];
  const hash = createHash('sha256');
  for (const { before, after, warnings } of changes) {
    hash.update(`${[termsOf(before), termsOf(after), warnings.map(({ guard }) => guard)].join('|')}\n`);
  }
  return hash.digest('base64url');
}

export function previewOf(
  view: View,
  sheet: RateSheet,
  changes: SheetChange[],
  language: Language,
): SheetPreview {
  const added = changes.filter(({ before }) => !before).length;
  const guarded = changes.filter(({ warnings }) => warnings.length > 0);
  const shown = [...guarded, ...changes.filter(({ warnings }) => warnings.length === 0)].slice(
    0,
    MAX_CHANGES_SHOWN,
  );
  return {
    added,
    changed: changes.length - added,
    unchanged: sheet.lines.length - changes.length,
    guarded: guarded.length,
    ignoredColumns: sheet.ignoredColumns,
    changes: shown.map(({ row, before, after, warnings }) => ({
      row,
      before: before ? presentDirection(view, before) : null,
      after: presentDirection(view, after),
      warnings: warnings.map(({ message }) => message[language]),
    })),
    digest: digestOf(changes),
  };
}
