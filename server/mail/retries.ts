import { HOUR_SECONDS } from '../clock';

// Letters, alerts and bulletins wait in different places, and are tried again by the same rules.

/** If its sender dies, a message goes to another after this long. */
export const LEASE_SECONDS = 300;
export const LONGEST_PAUSE_SECONDS = HOUR_SECONDS;
const FIRST_PAUSE_SECONDS = 30;

/** How many seconds to wait after this many failures in a row. */
export function pauseAfter(failures: number, longestSeconds = LONGEST_PAUSE_SECONDS): number {
  return Math.min(FIRST_PAUSE_SECONDS * 2 ** (failures - 1), longestSeconds);
}
