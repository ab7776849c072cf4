import { vi } from 'vitest';
import type { LiveEvent } from '#shared/api/events';
import type { CallResult, Push } from '#shared/bridge/bridge';

interface Asked {
  name: string;
  input: unknown;
  answer(value: unknown): Promise<void>;
  refuse(error: object): Promise<void>;
}

export const settle = () => new Promise<void>((resolve) => setImmediate(resolve));

/** Stands in for the window's globals, with a bridge whose calls the test answers in any order it likes. */
export function stubWindow() {
  const asked: Asked[] = [];
  const listeners = new Set<(push: Push) => void>();
  const stored = new Map<string, string>();
  const ask = (name: string, input: unknown) =>
    new Promise((resolve) => {
      const end = (result: CallResult<unknown>) => (resolve(result), settle());
      asked.push({
        name,
        input,
        answer: (value) => end({ ok: true, value }),
        refuse: (error) =>
          end({ ok: false, error: { status: 400, code: 'invalid', detail: 'Refused', ...error } }),
      });
    });
  const window = {
    location: { pathname: '/', search: '', reload: vi.fn() },
    navigator: { onLine: true },
    history: { replaceState: vi.fn() },
    obmen: {
      call: ask,
      front: ask,
      onPush: (listener: (push: Push) => void) => (listeners.add(listener), () => listeners.delete(listener)),
    },
  };
  vi.stubGlobal('window', window);
  vi.stubGlobal('sessionStorage', {
    getItem: (key: string) => stored.get(key) ?? null,
    setItem: (key: string, value: string) => stored.set(key, value),
    removeItem: (key: string) => stored.delete(key),
    clear: () => stored.clear(),
  });
  const live = (event: LiveEvent) => listeners.forEach((listener) => listener({ type: 'live', event }));
  return { window, asked, stored, live };
}
