import type { Page } from '#shared/api/fields';
import type { DirectionFilter, OfficeDirection } from '#shared/rates/direction-calls';
import type { Office } from '../office/office';
import type { View } from '../office/transact';
import { presentDirection } from './directions';
import { isOpen, type DirectionRow } from './prices';

function codesMatching({ currencies }: Office, word: string): Set<string> {
  const matching = [...currencies.values()].filter(({ code, name, nameEn }) =>
    `${code} ${name} ${nameEn}`.toLowerCase().includes(word),
  );
  return new Set(matching.map(({ code }) => code));
}

export function searchFor(office: Office, search: string): (row: DirectionRow) => boolean {
  const words = search.toLowerCase().match(/[\p{L}\d]+(-\d+)?/gu) ?? [];
  const [first, second] = words.slice(0, 2).map((word) => codesMatching(office, word));
  if (!first) return () => true;
  if (!second) return ({ from, to }) => first.has(from) || first.has(to);
  // Two words may also be the name of one currency, such as "Cash euros".
  const both = (code: string): boolean => first.has(code) && second.has(code);
  return ({ from, to }) => (first.has(from) && second.has(to)) || both(from) || both(to);
}

export function listDirections(
  view: View,
  rows: DirectionRow[],
  { page, size, search = '', state }: DirectionFilter,
): Page<OfficeDirection> {
  const stateOf = (row: DirectionRow): DirectionFilter['state'] =>
    isOpen(row, view.now) ? 'open' : row.enabled ? 'paused' : 'off';
  const found = rows.filter(searchFor(view.office, search)).filter((row) => !state || stateOf(row) === state);
  return {
    count: found.length,
    results: found.slice((page - 1) * size, page * size).map((row) => presentDirection(view, row)),
  };
}
