import type { Localized } from '#shared/i18n/language';
import type { Time } from '../clock';
import type { RoutineState } from '../office/routine';
import type { Service } from '../office/service';

export type Medium = 'mail' | 'telegram';

export interface Finding {
  /** What is wrong now, by subject: a feed, a currency. While its subject stays, it is one trouble. */
  troubles: Record<string, Localized>;
  /** Left out for a state, such as free space, which succeeds at every look that finds no trouble. */
  lastSuccessAt?: Time | null;
  note?: Localized;
}

/** One line of the health page. `wiring/checks.ts` lists them. */
export interface Check {
  title: Localized;
  /** What to do when it fails. */
  advice: Localized;
  /** The page of the app where that is done. */
  path?: string;
  /** How long a trouble must last before anyone is alerted. */
  patienceSeconds: number;
  /** How long it must stay away before it counts as over. */
  calmSeconds: number;
  /** Each instance sees only its own troubles of this kind. */
  perInstance?: boolean;
  /** The way of sending alerts that it is about, and so cannot be told by. */
  medium?: Medium;
  /** Runs twice a minute, so it reads little and never asks the network. */
  look(service: Service): Promise<Finding | 'off'>;
}

export type Checks = Record<string, Check>;

export function findingOf({ succeededAt, failure }: RoutineState): Finding {
  return { lastSuccessAt: succeededAt, troubles: failure ? { failure } : {} };
}
