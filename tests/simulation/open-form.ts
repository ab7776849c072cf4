import { isDeepStrictEqual } from 'node:util';
import type { Operation } from './crowd';
import type { Direction, Pair } from './model/prices';
import { verdict } from './model/verdict';

interface Manager {
  office: { directions: Map<string, Direction> };
  setDirection(pair: Pair): Operation;
}

const termsOf = ({ rate, margin, enabled }: Direction) => ({ rate, margin, enabled });

/** A habit that saves the direction's form that it opened last time, and opens the next. */
export function openForm(manager: Manager, nextPair: () => Pair) {
  const standing = ({ from, to }: Pair) => manager.office.directions.get(`${from} ${to}`)!;
  let open: Direction | undefined;
  return (): Operation | undefined => {
    const seen = open;
    open = standing(nextPair());
    if (!seen || seen.listed) return undefined;
    const save = manager.setDirection({ from: seen.from, to: seen.to });
    const shown = termsOf(seen);
    return {
      ...save,
      body: { ...save.body, shown },
      predict: () =>
        verdict(
          { changed_meanwhile: standing(seen).listed || !isDeepStrictEqual(shown, termsOf(standing(seen))) },
          save.predict().book,
        ),
    };
  };
}
