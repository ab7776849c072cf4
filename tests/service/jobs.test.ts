import { existsSync, mkdtempSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { backupsFolderOf } from '#server/backups/files';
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

test('a backup that a crash cut short is removed after a day, and whole ones stay', async () => {
  const office = await openOffice();
  const backups = backupsFolderOf(office.folder);
  const { name } = await office.manager.call('office.backUp');
  const scratch = mkdtempSync(join(backups, 'unfinished-'));
  await jobs['unfinished backups'].run(office.service);
  expect(existsSync(scratch)).toBe(true);
  office.pass(25 * 3600);
  await jobs['unfinished backups'].run(office.service);
  expect([existsSync(scratch), existsSync(join(backups, name))]).toEqual([false, true]);
});
