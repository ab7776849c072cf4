import { AxeBuilder } from '@axe-core/playwright';
import { expect, type Page } from '@playwright/test';

/** The breaches of WCAG 2.2 AA that axe can find on the screen as it stands. */
export async function breachesOn(page: Page) {
  // Electron cannot open the blank page in which axe otherwise gathers its results.
  const { violations } = await new AxeBuilder({ page })
    .setLegacyMode()
    .withTags(['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'])
    .analyze();
  return violations.flatMap(({ id, nodes }) =>
    nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`),
  );
}

export async function expectAccessible(page: Page) {
  expect(await breachesOn(page)).toEqual([]);
}
