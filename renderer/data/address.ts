import { useSearchParams } from 'react-router-dom';

const LAST_PAGE = 1_000_000;

/** Text kept in the address, so that Back and a reload return to it. Changing it returns to page 1. */
export function useTextParam(name: string, fallback = ''): [string, (value: string) => void] {
  const [params, setParams] = useSearchParams();
  const set = (value: string): void => {
    // Read from the window, not from this render, because two params may be set one after another.
    const next = new URLSearchParams(window.location.search);
    next.delete('page');
    if (value === fallback) next.delete(name);
    else next.set(name, value);
    setParams(next, { replace: true, preventScrollReset: name !== 'page' });
  };
  return [params.get(name) ?? fallback, set];
}

/** One of `choices`; the first when the address names none of them. */
export function useChoiceParam<const T extends string>(
  name: string,
  choices: readonly [T, ...T[]],
): [T, (value: T) => void] {
  const [text, set] = useTextParam(name, choices[0]);
  return [choices.find((choice) => choice === text) ?? choices[0], set];
}

export function usePageParam(): [number, (page: number) => void] {
  const [text, set] = useTextParam('page', '1');
  const page = Number(text);
  return [Number.isInteger(page) && page >= 1 && page <= LAST_PAGE ? page : 1, (next) => set(String(next))];
}
