import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { expect, onTestFinished, test } from 'vitest';
import { EmbeddedService } from '#main/service/embedded-service';
import type { OfficeKeychain } from '#main/service/office-keychain';
import { eventually, silentLog } from './support/visit';

/** Runs a script in a worker, which has the same events and messages as a utility process. */
function embed(script: string, keychain = {} as OfficeKeychain) {
  const workers: Worker[] = [];
  const service = new EmbeddedService(
    () => {
      const prelude = 'const { parentPort, workerData } = require("node:worker_threads");';
      const worker = new Worker(prelude + script, { eval: true, workerData: workers.length + 1 });
      workers.push(worker);
      return Object.assign(worker, { kill: () => void worker.terminate() });
    },
    silentLog,
    async () => null,
    keychain,
  );
  onTestFinished(() => service.stop());
  service.start();
  return { service, workers };
}

const healthy = `
  parentPort.on('message', ({ type }) => type === 'stop' && process.exit(42));
  parentPort.postMessage({ type: 'listening', url: 'run-' + workerData });`;

test('calls wait until the service listens, and find it again after it has died', async () => {
  const { service, workers } = embed(healthy);
  expect(await service.origin()).toBe('run-1');
  await workers[0]!.terminate();
  await eventually(() => workers.length).toBe(2);
  expect(await service.origin()).toBe('run-2');
});

test('a service that keeps failing is given up after five starts, with its own words as the cause', async () => {
  const { service, workers } = embed(
    `parentPort.postMessage({ type: 'failed', message: 'The disk is full' });`,
  );
  await expect(service.origin()).rejects.toThrow('The disk is full');
  await expect(service.origin()).rejects.toThrow('The disk is full');
  expect(workers).toHaveLength(5);
});

test('a stopped service exits by itself and is not started again', async () => {
  const { service, workers } = embed(healthy);
  await service.origin();
  const exit = once(workers[0]!, 'exit');
  await service.stop();
  expect([await exit, workers.length]).toEqual([[42], 1]);
});
