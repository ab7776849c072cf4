import { afterEach, expect, test, vi } from 'vitest';
import * as candidates from '#server/payments/candidates';
import { simulateObserved } from './observed/simulate';

const SEED = 1;
const CLAIMS = 60;

afterEach(() => {
  vi.restoreAllMocks();
});

test('with unique sums, a right payment needs a person only if a lowered claim may have paid it', async () => {
  const { shares, tally } = await simulateObserved(SEED, CLAIMS, true);
  expect(shares.in.right).toBeGreaterThan(CLAIMS / 2);
  const disputed = tally['left to a person: in, several_fit'] ?? 0;
  expect(disputed).toBeLessThanOrEqual(1);
  expect(shares.in.unaided).toBe(shares.in.right - disputed);
});

test('a match that overlooks the other claims of its sum is caught', async () => {
  const { claimsNear } = candidates;
  vi.spyOn(candidates, 'claimsNear').mockImplementation(async (...given) =>
    (await claimsNear(...given)).slice(0, 1),
  );
  await expect(simulateObserved(SEED, CLAIMS * 3, false)).rejects.toThrow(/claim/);
});
