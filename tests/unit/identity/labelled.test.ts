import { expect, test } from 'vitest';
import { compareNames } from '#shared/identity/names';
import { persons, strangers } from './labelled-names';

const isAlike = ([one, other]: string[]) => compareNames(one!, other!) !== 'different';

test('the misses and false alarms on the labelled names are those that the manual gives', () => {
  const spellings = persons.flatMap(([name, ...others]) => others.map((other) => [name!, other]));
  const unrelated = persons.flatMap(([name], index) =>
    persons
      .slice(index + 1)
      .flat()
      .map((other) => [name!, other]),
  );
  expect([spellings.filter((pair) => !isAlike(pair)).length, spellings.length]).toEqual([8, 79]);
  expect([strangers.filter(isAlike).length, strangers.length]).toEqual([5, 30]);
  expect([unrelated.filter(isAlike).length, unrelated.length]).toEqual([0, 1003]);
});
