import { afterEach, expect, test, vi } from 'vitest';
import * as recorded from '#server/payments/recorded';
import { simulateObserved } from './observed/simulate';

afterEach(() => vi.restoreAllMocks());

test('every line is booked once and to its own claim, and it is caught when one is not', async () => {
  const { shares } = await simulateObserved(1, 25, true);
  expect(shares.in.unaided).toBeGreaterThan(0.9 * shares.in.right);

  vi.spyOn(recorded, 'recordedNear').mockResolvedValue([]);
  await expect(simulateObserved(1, 25, true)).rejects.toThrow(
    /What claim \d+ received|is not owed|duplicate_reference/,
  );
});
