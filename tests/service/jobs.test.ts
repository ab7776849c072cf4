import { existsSync, mkdtempSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { backupsFolderOf } from '#server/backups/files';
import { lockFolder } from '#server/db/folder-lock';
import { jobs, startJobs } from '#server/wiring/jobs';
import { openOffice } from './support/office';

test('every job has run within a minute of the start', async () => {
  const { service } = await openOffice({ demo: false });
  const runs = Object.values(jobs).map((job) => vi.spyOn(job, 'run').mockResolvedValue());
  onTestFinished(() => runs.forEach((run) => run.mockRestore()));
  vi.useFakeTimers();
  const stop = startJobs(service);
  await vi.advanceTimersByTimeAsync(60_000);
  await stop();
  const timersLeft = vi.getTimerCount();
  vi.useRealTimers();
  expect(timersLeft).toBe(0);
  for (const run of runs) expect(run).toHaveBeenCalled();
});

test('what a crash left of a backup is removed, and whole ones and those under way stay', async () => {
  const office = await openOffice();
  const backups = backupsFolderOf(office.folder);
  const { name } = await office.manager.call('office.backUp');
  const [left, inUse] = [
    mkdtempSync(join(backups, 'unfinished-')),
    mkdtempSync(join(backups, 'unfinished-')),
  ];
  onTestFinished(lockFolder(inUse));
  for (const scratch of [left, inUse]) utimesSync(scratch, 1, 1);
  await jobs['unfinished backups'].run(office.service);
  expect([left, inUse, join(backups, name)].map(existsSync)).toEqual([false, true, true]);
});
