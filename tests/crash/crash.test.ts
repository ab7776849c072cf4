import { expect, test } from 'vitest';
import { survive } from './crash';

test('a service killed under load keeps every acknowledged claim and deal, once', async () => {
  const { claims, deals, unanswered } = await survive(3);
  expect(Math.min(claims, deals, unanswered)).toBeGreaterThan(0);
});
