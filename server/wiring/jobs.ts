import { forgetExpiredCodes } from '../accounts/codes';
import { forgetExpiredLogins } from '../accounts/logins';
import { backUpDaily } from '../backups/daily';
import { encryptEarlierBackups } from '../backups/earlier-backups';
import { sweepScratch } from '../backups/scratch';
import { copyToSecondFolder } from '../backups/second-folder';
import { redateClaims } from '../claims/misdated';
import { lapseOverdue } from '../claims/overdue';
import { releaseAbandoned } from '../claims/taking';
import { HOUR_SECONDS } from '../clock';
import { confirmPlayed } from '../demo/payment';
import { forgetOldApprovalRequests, lapseRequests } from '../desk/approvals/requests';
import { runJob } from '../health/job-runs';
import { sendBulletins } from '../health/send-bulletins';
import { reachChatDaily } from '../health/telegram/bot';
import { forgetOldRequests } from '../http/idempotency';
import { renewShownCash } from '../ledger/reserves';
import { forgetSpentLimits } from '../limits/limits';
import { catchUpContest } from '../loyalty/contests';
import { deliverLetters } from '../mail/deliver';
import { tidyOutbox } from '../mail/outbox';
import type { Service } from '../office/service';
import { lookAtDue } from '../payments/chains/look';
import { eraseAgain } from '../privacy/erase';
import { applyRetention } from '../privacy/retention';
import { pollDueFeeds } from '../rates/feeds/poll';
import { replaceStaleRates } from '../rates/follow-feeds';
import { thinHistory } from '../rates/history';
import { checkLedgerDaily } from '../reports/daily-check';
import { keepDays } from '../reports/reading';
import { seeToSpareKey } from '../unlocking/spare-key';

interface Job {
  everySeconds: number;
  /** Must be safe to run on several instances at once. */
  run(service: Service): Promise<void>;
}

/** The service's scheduled work. */
export const jobs = {
  'overdue claims': { everySeconds: 1, run: lapseOverdue },
  'misdated claims': { everySeconds: 10, run: redateClaims },
  'abandoned claims': { everySeconds: 60, run: (service) => service.transact(releaseAbandoned) },
  'daily backup': { everySeconds: 60, run: backUpDaily },
  'earlier backups': { everySeconds: 30, run: encryptEarlierBackups },
  'second copy': { everySeconds: 30, run: copyToSecondFolder },
  'spare key': { everySeconds: 2, run: seeToSpareKey },
  'ledger check': { everySeconds: 60, run: checkLedgerDaily },
  'kept days': { everySeconds: 10, run: keepDays },
  'unfinished backups': { everySeconds: HOUR_SECONDS, run: sweepScratch },
  'contest draw': { everySeconds: 10, run: catchUpContest },
  'old requests': { everySeconds: HOUR_SECONDS, run: (service) => service.transact(forgetOldRequests) },
  'lapsed approvals': { everySeconds: 5, run: lapseRequests },
  'old approvals': {
    everySeconds: HOUR_SECONDS,
    run: (service) => service.transact(forgetOldApprovalRequests),
  },
  'old documents and chats': { everySeconds: HOUR_SECONDS, run: applyRetention },
  'erasures after a restore': { everySeconds: 30, run: eraseAgain },
  'spent limits': { everySeconds: HOUR_SECONDS, run: (service) => service.transact(forgetSpentLimits) },
  'expired logins': { everySeconds: HOUR_SECONDS, run: (service) => service.transact(forgetExpiredLogins) },
  'expired codes': { everySeconds: HOUR_SECONDS, run: (service) => service.transact(forgetExpiredCodes) },
  'shown cash': {
    everySeconds: HOUR_SECONDS,
    run: (service) => service.transact((tx) => renewShownCash(tx)),
  },
  'due letters': { everySeconds: 1, run: deliverLetters },
  'due bulletins': { everySeconds: 1, run: sendBulletins },
  'old letters': { everySeconds: HOUR_SECONDS, run: (service) => service.transact(tidyOutbox) },
  'due feeds': { everySeconds: 1, run: pollDueFeeds },
  'demo confirmations': { everySeconds: 2, run: confirmPlayed },
  'EVM watches': { everySeconds: 1, run: (service) => lookAtDue(service, 'evm', 1) },
  'TRON watches': { everySeconds: 1, run: (service) => lookAtDue(service, 'trongrid', 1) },
  'Bitcoin watches': { everySeconds: 1, run: (service) => lookAtDue(service, 'esplora', 1) },
  'stale rates': { everySeconds: 1, run: replaceStaleRates },
  'rate history': { everySeconds: HOUR_SECONDS, run: (service) => service.transact(thinHistory) },
  'telegram chat': { everySeconds: 60, run: reachChatDaily },
  health: { everySeconds: 30, run: (service) => service.monitor.watch(service) },
} satisfies Record<string, Job>;

/** A desk may never stay on for a whole hour, so no job waits longer than this for its first run. */
const FIRST_RUN_SECONDS = 60;

/** Runs each job on its interval, never twice at once. The returned function stops them and waits for those under way. */
export function startJobs(service: Service): () => Promise<void> {
  const running = new Map<string, Promise<unknown>>();
  const timers = Object.entries<Job>(jobs).flatMap(([name, job]) => {
    function start(): void {
      if (running.has(name)) return;
      const run = runJob(service, name, () => job.run(service));
      running.set(
        name,
        run.finally(() => running.delete(name)),
      );
    }
    const first = job.everySeconds > FIRST_RUN_SECONDS ? [setTimeout(start, FIRST_RUN_SECONDS * 1000)] : [];
    return [...first, setInterval(start, job.everySeconds * 1000)];
  });
  return async () => {
    timers.forEach(clearTimeout);
    await Promise.all(running.values());
  };
}
