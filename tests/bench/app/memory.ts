import { readdirSync, readFileSync } from 'node:fs';

/** A process or thread may end while it is being read, as the last kiosk visitor's renderer does. */
function unlessGone<T>(read: () => T[]): T[] {
  try {
    return read();
  } catch (error) {
    if (['ENOENT', 'ESRCH'].includes((error as NodeJS.ErrnoException).code!)) return [];
    throw error;
  }
}

const numbersIn = (file: string, pattern: RegExp) =>
  unlessGone(() => [...readFileSync(file, 'utf8').matchAll(pattern)].map(([, digits]) => Number(digits)));

function familyOf(pid: number): number[] {
  const threads = unlessGone(() => readdirSync(`/proc/${pid}/task`));
  const children = threads.flatMap((thread) => numbersIn(`/proc/${pid}/task/${thread}/children`, /(\d+)/g));
  return [pid, ...children.flatMap(familyOf)];
}

/**
 * The proportional set size of a process and all its descendants, in MB. Only Linux reports it. Any other running
 * copy of the same Electron takes a share of its pages and spoils the figure, but not `Pss_Anon`, where a leak would be.
 */
export function memoryOf(pid: number, field: 'Pss' | 'Pss_Anon' = 'Pss') {
  return familyOf(pid)
    .flatMap((member) => numbersIn(`/proc/${member}/smaps_rollup`, new RegExp(`^${field}:\\s+(\\d+)`, 'gm')))
    .reduce((sum, kilobytes) => sum + kilobytes / 1024, 0);
}
