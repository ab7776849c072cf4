import { fork } from 'node:child_process';
import { randomInt } from 'node:crypto';
import { once } from 'node:events';
import { availableParallelism } from 'node:os';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import pLimit from 'p-limit';
import { z } from 'zod';

/** A long run is several offices with consecutive seeds: they use every core, and a failure replays quickly. */
const OPERATIONS_AN_OFFICE = 20_000;

const whole = z.coerce.number().int().min(1);
const { seed, operations } = z
  .object({ seed: whole.default(randomInt(1, 1e9)), operations: whole.default(1_000_000) })
  .parse(parseArgs({ options: { seed: { type: 'string' }, operations: { type: 'string' } } }).values);

async function runOffice() {
  const { simulate } = await import('./simulation');
  await simulate(seed, operations).catch((error: Error) => {
    console.error(error.message);
    process.exitCode = 1;
  });
}

async function runOffices() {
  const limit = pLimit(availableParallelism());
  const started = performance.now();
  let agreed = 0;
  console.log(`Simulating ${operations} operations, from seed ${seed}`);
  const offices = Array.from({ length: Math.ceil(operations / OPERATIONS_AN_OFFICE) }, (_, index) =>
    limit(async () => {
      if (process.exitCode) return;
      const share = Math.min(OPERATIONS_AN_OFFICE, operations - index * OPERATIONS_AN_OFFICE);
      const args = ['--seed', String(seed + index), '--operations', String(share)];
      const [code] = await once(fork(fileURLToPath(import.meta.url), args), 'exit');
      if (code !== 0) return void (process.exitCode = 1);
      agreed += share;
      console.log(`${agreed} operations agree, after ${Math.round((performance.now() - started) / 1000)} s`);
    }),
  );
  await Promise.all(offices);
}

await (process.send ? runOffice() : runOffices());
