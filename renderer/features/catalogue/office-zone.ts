import { formatDateTime } from '../../i18n/times';

/** The zone of the branch that this computer seems to stand in, going by its clock, or else of the first branch. */
export function officeZone(
  branches: readonly { timeZone: string }[],
  nowMs: number,
  ownZone: string,
): string | undefined {
  const here = formatDateTime(nowMs, ownZone);
  return (branches.find(({ timeZone }) => formatDateTime(nowMs, timeZone) === here) ?? branches[0])?.timeZone;
}
