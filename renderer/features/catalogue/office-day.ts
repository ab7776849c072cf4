import { dayIn } from '#shared/desk/days';

interface Calendar {
  catalogue: { everyBranch: readonly { timeZone: string }[] };
  clock: { now: number };
}

/** Today as the service reckons it, which is by the first branch's calendar. */
export function officeToday({ catalogue, clock }: Calendar): string {
  return dayIn(new Date(clock.now).toISOString(), catalogue.everyBranch[0]?.timeZone ?? 'UTC');
}
