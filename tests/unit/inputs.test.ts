import { expect, test } from 'vitest';
import type { Call } from '#shared/api/call';
import { decimal } from '#shared/api/fields';
import { calls } from '#shared/api/table';

/** The paths at which a schema holds `decimal` itself, not a refinement of it. */
function bareDecimalsIn(part: any, path: string): string[] {
  if (part === decimal) return [path];
  if (!part || typeof part !== 'object') return [];
  return Object.entries(part._zod?.def ?? part).flatMap(([key, inner]) =>
    bareDecimalsIn(inner, `${path}.${key}`),
  );
}

test("no request takes a number by a reply's schema, which lets any text through", () => {
  const table = Object.entries<Call>(calls);
  expect(table.flatMap(([name, { reply }]) => bareDecimalsIn(reply, name))).not.toEqual([]);
  const bare = table.flatMap(([name, { params, query, body }]) =>
    bareDecimalsIn({ params, query, body }, name),
  );
  expect(bare).toEqual([]);
});
