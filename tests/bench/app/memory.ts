import { readdirSync, readFileSync } from 'node:fs';

function familyOf(pid: number): number[] {
  const children = readdirSync(`/proc/${pid}/task`).flatMap(
    (thread) => readFileSync(`/proc/${pid}/task/${thread}/children`, 'utf8').match(/\d+/g) ?? [],
  );
  return [pid, ...children.map(Number).flatMap(familyOf)];
}

/**
 * The proportional set size of a process and all its descendants, in MB. Only Linux reports it.
 * Any other running copy of the same Electron takes a share of its pages, and spoils the figure.
 */
export function memoryOf(pid: number) {
  return familyOf(pid)
    .map((member) => /^Pss:\s+(\d+)/m.exec(readFileSync(`/proc/${member}/smaps_rollup`, 'utf8'))![1])
    .reduce((sum, kilobytes) => sum + Number(kilobytes) / 1024, 0);
}
