import type { Db } from '../db/database';
import { readFact, writeFact } from './facts';
import type { Transact, Tx } from './transact';

/**
 * Work on stored data that a migration cannot do, because it needs the office key or the features' own functions.
 * Long work does one batch and returns a mark, and is called again with that mark in a new transaction.
 */
export type UpgradeStep = (tx: Tx, mark: string | undefined) => Promise<string | void>;

const DONE = 'done';

/** Runs each step once in an office's life. One that was cut off goes on from its last mark, on any instance. */
export async function runUpgradeSteps(
  reader: Db,
  transact: Transact,
  steps: Record<string, UpgradeStep>,
): Promise<void> {
  for (const [name, step] of Object.entries(steps)) {
    const fact = `step ${name}`;
    while ((await readFact(reader, fact)) !== DONE) {
      await transact(async (tx) => {
        const mark = await readFact(tx.db, fact);
        if (mark !== DONE) await writeFact(tx.db, fact, (await step(tx, mark)) ?? DONE);
      });
    }
  }
}
