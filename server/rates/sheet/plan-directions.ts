import Big from 'big.js';
import type { Language } from '#shared/i18n/language';
import { directionInput, type OfficeDirection } from '#shared/rates/direction-calls';
import { pairKey } from '#shared/rates/pair-key';
import { sameRate } from '#shared/rates/pricing';
import { validate } from '../../http/validate';
import type { View } from '../../office/transact';
import { byPair, readDirections, type Change } from '../direction-store';
import { checkCount, directionOf, presentDirection } from '../directions';
import { warningsFor } from '../guards/guards';
import type { Warning } from '../guards/warning';
import { baseRateOf, type DirectionRow } from '../prices';
import { titles, type Field } from './columns';
import { Problems } from './problems';
import type { RateSheet, SheetLine } from './sheet';

const NEW_DIRECTION: Partial<OfficeDirection> = { fee: '0', min: '0', enabled: true };

export interface DirectionChange extends Change {
  row: number;
  warnings: Warning[];
}

/** A rate in the file takes a direction off its feed or the market. Half of one keeps the other half as it stands. */
function rateFor(
  sheet: RateSheet,
  line: SheetLine,
  { rate, source, followsMarket }: Partial<OfficeDirection>,
): object {
  if (line.in ?? line.out) {
    const one = sheet.titles.has('in') ? undefined : '1';
    return { rate: { in: line.in ?? rate?.in ?? one, out: line.out ?? rate?.out } };
  }
  if (source) return { source };
  return followsMarket ? { followsMarket } : { rate: rate ?? {} };
}

/** The request that a manager would have sent for this line. */
function requestFor(sheet: RateSheet, line: SheetLine, standing: Partial<OfficeDirection>): unknown {
  return {
    ...rateFor(sheet, line, standing),
    margin: line.margin ?? standing.margin,
    fee: line.fee ?? standing.fee,
    min: line.min ?? standing.min,
    max: line.max ?? standing.max,
    enabled: line.enabled ?? standing.enabled,
  };
}

function differs(before: DirectionRow, after: DirectionRow): boolean {
  const plain = ['followsMarket', 'onPriceList', 'fee', 'min', 'max', 'enabled'] as const;
  return (
    !sameRate(baseRateOf(before), baseRateOf(after)) ||
    !new Big(before.margin).eq(after.margin) ||
    (before.source !== null && after.source === null) ||
    plain.some((field) => before[field] !== after[field])
  );
}

/** What the sheet changes, by the rules and guards of a direction's own form. Directions that it leaves out stay as they are. */
export async function planDirections(
  view: View,
  sheet: RateSheet,
  language: Language,
): Promise<DirectionChange[]> {
  if (sheet.lines.length === 0) return [];
  const standing = byPair(await readDirections(view));
  const problems = new Problems(sheet.layout);
  const titleOf = (path: string): string => {
    const field = path.replace('rate.', '') as Field;
    return sheet.layout === 'xml' ? field : (sheet.titles.get(field) ?? titles[field][language]);
  };
  const changes = sheet.lines.flatMap((line) =>
    problems.within(line.row, titleOf, () => {
      const before = standing.get(pairKey(line));
      const request = requestFor(sheet, line, before ? presentDirection(view, before) : NEW_DIRECTION);
      const after = directionOf(view, line, validate(directionInput, request), before);
      return before && !differs(before, after) ? [] : [{ row: line.row, before, after }];
    }),
  );
  problems.refuseIfAny();
  checkCount(standing.size + changes.filter(({ before }) => !before).length, 'file');
  const warnings = await warningsFor(view, standing, changes);
  return changes.map((change, index) => ({ ...change, warnings: warnings[index] ?? [] }));
}
