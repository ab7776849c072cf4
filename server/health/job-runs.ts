import type { Localized } from '#shared/i18n/language';
import { storageFault } from '../db/faults';
import { reasonOf } from '../office/reason';
import { wasPutOff } from '../office/routine';
import type { Service } from '../office/service';

export interface JobRun {
  /** By `performance.now()`, while it is under way. */
  startedAtMs?: number;
  /** Why the last run failed. */
  failure?: Localized;
}

declare module '../office/service' {
  interface Service {
    /** This instance's scheduled jobs, by name. */
    jobRuns: Map<string, JobRun>;
  }
}

/** Runs a job and remembers how it went. */
export async function runJob(service: Service, name: string, run: () => Promise<void>): Promise<void> {
  const { jobRuns, log } = service;
  const { failure } = jobRuns.get(name) ?? {};
  jobRuns.set(name, { failure, startedAtMs: performance.now() });
  try {
    await run();
    jobRuns.set(name, {});
  } catch (err) {
    if (wasPutOff(err)) return void jobRuns.set(name, { failure });
    log.error({ err, job: name }, 'A job failed');
    // A lost database fails every job, and is one trouble.
    jobRuns.set(name, storageFault(err as Error) ? {} : { failure: reasonOf(err) });
  }
}
