import { fork } from 'node:child_process';
import { randomInt } from 'node:crypto';
import { once } from 'node:events';
import { availableParallelism } from 'node:os';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import pLimit from 'p-limit';
import { z } from 'zod';
import { Report } from './observed/report';
import type { Outcome } from './observed/simulate';

/** A long run is several offices with consecutive seeds: they use every core, and a failure replays quickly. */
const OPERATIONS_AN_OFFICE = 20_000;
/** Beside each, two offices that see their payments get a claim for so many of its operations. */
const OPERATIONS_A_CLAIM = 50;

const whole = z.coerce.number().int().min(1);
const { seed, operations } = z
  .object({ seed: whole.default(randomInt(1, 1e9)), operations: whole.default(1_000_000) })
  .parse(parseArgs({ options: { seed: { type: 'string' }, operations: { type: 'string' } } }).values);

async function runObserved(uniqueSums: boolean) {
  const { simulateObserved } = await import('./observed/simulate');
  return simulateObserved(seed, Math.ceil(operations / OPERATIONS_A_CLAIM), uniqueSums).catch(
    (error: Error) => {
      const replay = `Replay: npm run simulate -- --seed ${seed} --operations ${operations}`;
      throw new Error(
        `Observed payments, ${uniqueSums ? 'with' : 'without'} unique sums: ${error.message}\n${replay}`,
      );
    },
  );
}

async function runOffice() {
  const { simulate } = await import('./simulation');
  try {
    await simulate(seed, operations);
    const outcomes = [await runObserved(true), await runObserved(false)];
    process.send!(outcomes);
  } catch (error) {
    console.error((error as Error).message);
    process.exitCode = 1;
  }
}

async function runOffices() {
  const limit = pLimit(availableParallelism());
  const started = performance.now();
  let agreed = 0;
  const reports = [new Report('With unique sums'), new Report('Without them')];
  console.log(`Simulating ${operations} operations, from seed ${seed}`);
  const offices = Array.from({ length: Math.ceil(operations / OPERATIONS_AN_OFFICE) }, (_, index) =>
    limit(async () => {
      if (process.exitCode) return;
      const share = Math.min(OPERATIONS_AN_OFFICE, operations - index * OPERATIONS_AN_OFFICE);
      const args = ['--seed', String(seed + index), '--operations', String(share)];
      const office = fork(fileURLToPath(import.meta.url), args);
      office.on('message', (outcomes: Outcome[]) => outcomes.forEach((one, kind) => reports[kind]!.add(one)));
      const [code] = await once(office, 'close');
      if (code !== 0) return void (process.exitCode = 1);
      agreed += share;
      console.log(`${agreed} operations agree, after ${Math.round((performance.now() - started) / 1000)} s`);
    }),
  );
  await Promise.all(offices);
  if (!process.exitCode) console.log(reports.join('\n'));
}

await (process.send ? runOffice() : runOffices());
