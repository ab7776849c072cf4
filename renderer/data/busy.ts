import { useEffect } from 'react';

/** What a restart for an update would interrupt. Main asks before it restarts. */
const reasons = new Set<() => boolean>();

export function isBusy(): boolean {
  return [...reasons].some((holds) => holds());
}

/** Keeps a restart off whenever `holds` says so, until the returned function is called. */
export function busyWhile(holds: () => boolean): () => void {
  reasons.add(holds);
  return () => void reasons.delete(holds);
}

/** Keeps a restart off while this component is on the screen. */
export function useBusy(): void {
  useEffect(() => busyWhile(() => true), []);
}

export function busyUntil<T>(work: Promise<T>): Promise<T> {
  return work.finally(busyWhile(() => true));
}
