import { expect, test } from 'vitest';
import { isEventful, worthShowing, type ShiftLine } from '../../renderer/features/desk/report-lines';

function line(asset: string, changes: Partial<ShiftLine> = {}): ShiftLine {
  const zeroes = { opening: '0.00', openingGap: '0.00', in: '0.00', out: '0.00', expected: '0.00' };
  return { currency: asset, asset, flows: [], ...zeroes, ...changes };
}

test('a report leaves out only what did not move, is not held and was not found', () => {
  const shown = worthShowing([
    line('idle', { counted: '0.00', difference: '0.00' }),
    line('held', { opening: '5.00', expected: '5.00' }),
    line('bought and sold', { in: '5.00', out: '5.00', flows: [{ kind: 'deal', in: '5.00', out: '5.00' }] }),
    line('gone at the opening', { openingGap: '-5.00' }),
    line('found at the close', { counted: '5.00', difference: '5.00' }),
  ]);
  expect(shown.map((each) => [each.asset, isEventful(each)])).toEqual([
    ['held', false],
    ['bought and sold', true],
    ['gone at the opening', true],
    ['found at the close', true],
  ]);
});
