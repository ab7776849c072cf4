import { expect, onTestFinished, test, vi } from 'vitest';
import { printWithLp } from '#main/printing/lp';

test('a machine without lp is told what to install', async () => {
  vi.stubEnv('PATH', import.meta.dirname);
  onTestFinished(() => void vi.unstubAllEnvs());
  const job = { queue: 'Roll', title: 'test', pdf: Buffer.from('%PDF'), widthMm: 80, heightMm: 100 };
  const failure = await printWithLp(job).catch((error) => error);
  expect(failure.toCallError('en')).toMatchObject({
    code: 'printer_fault',
    detail: expect.stringContaining('cups-client'),
  });
});
