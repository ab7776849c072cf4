import type { Localized } from '#shared/i18n/language';
import { DAY_SECONDS, isMisdated, isPending, later, type Time } from '../clock';
import type { Check, Finding } from './check';

/** Another instance's word for a trouble holds this long. It looks again much sooner, unless it has stopped. */
const WITNESS_SECONDS = 120;
/** Past this, news of a trouble's end is of no use. */
const KEEP_ENDED_SECONDS = 7 * DAY_SECONDS;

export interface Trouble {
  check: string;
  subject: string;
  text: Localized;
  /** Only a trouble that has outlasted its check's patience is `raised`. */
  stage: 'noticed' | 'raised' | 'ended';
  since: Time;
  seenAt: Time;
  /** The instance that saw it last. */
  seenBy: string;
  /** Since when it has not been seen. */
  goneAt: Time | null;
  /** The addresses that have heard of it, and not yet of its end. */
  told: string[];
}

/** What one instance found when it looked at one check. */
export interface Sighting {
  name: string;
  check: Check;
  troubles: Finding['troubles'];
  by: string;
}

/** A time that the clock has since been set back past counts as long ago. */
function hasPassed(seconds: number, from: Time, now: Time): boolean {
  return seconds === 0 || !isPending(later(from, seconds), now, seconds);
}

function redated(time: Time, now: Time): Time {
  return isMisdated(time, now) ? now : time;
}

export function isSeenElsewhere({ seenBy, seenAt, goneAt }: Trouble, here: string, now: Time): boolean {
  return seenBy !== here && !goneAt && !hasPassed(WITNESS_SECONDS, seenAt, now);
}

function seen(
  known: Trouble | undefined,
  subject: string,
  text: Localized,
  sighting: Sighting,
  now: Time,
): Trouble {
  const { name, check, by } = sighting;
  const since = known && known.stage !== 'ended' ? known.since : now;
  const told = known?.told ?? [];
  const isRaised =
    known?.stage === 'raised' || told.length > 0 || hasPassed(check.patienceSeconds, since, now);
  const stage = isRaised ? 'raised' : 'noticed';
  return {
    check: name,
    subject,
    text,
    stage,
    since: redated(since, now),
    seenAt: now,
    seenBy: by,
    goneAt: null,
    told,
  };
}

function unseen(trouble: Trouble, { check, by }: Sighting, now: Time): Trouble[] {
  if (isSeenElsewhere(trouble, by, now)) return [trouble];
  if (trouble.stage === 'noticed') return [];
  const goneAt = trouble.goneAt ?? now;
  if (!hasPassed(check.calmSeconds, goneAt, now)) return [{ ...trouble, goneAt }];
  const endedAt = redated(goneAt, now);
  const isOwed = trouble.told.length > 0 && !hasPassed(KEEP_ENDED_SECONDS, endedAt, now);
  return isOwed ? [{ ...trouble, goneAt: endedAt, stage: 'ended' }] : [];
}

/** The troubles, moved on by what has just been seen. */
export function afterSighting(troubles: Trouble[], sighting: Sighting, now: Time): Trouble[] {
  const isOwn = ({ check }: Trouble): boolean => check === sighting.name;
  const known = new Map(troubles.filter(isOwn).map((trouble) => [trouble.subject, trouble]));
  const present = Object.entries(sighting.troubles);
  const absent = [...known.values()].filter(({ subject }) => !Object.hasOwn(sighting.troubles, subject));
  return [
    ...troubles.filter((trouble) => !isOwn(trouble)),
    ...present.map(([subject, text]) => seen(known.get(subject), subject, text, sighting, now)),
    ...absent.flatMap((trouble) => unseen(trouble, sighting, now)),
  ];
}

/** Whether an address has yet to hear that a trouble has begun, or that it is over. */
export function isNewsTo({ stage, goneAt, told }: Trouble, address: string): boolean {
  return told.includes(address) ? stage === 'ended' : stage === 'raised' && !goneAt;
}

/** The troubles, once `news` has reached an address. */
export function afterTelling(troubles: Trouble[], news: Trouble[], address: string): Trouble[] {
  return troubles.map((trouble) => {
    const sent = news.find(({ check, subject }) => check === trouble.check && subject === trouble.subject);
    if (!sent) return trouble;
    const others = trouble.told.filter((one) => one !== address);
    return { ...trouble, told: sent.stage === 'ended' ? others : [...others, address] };
  });
}
