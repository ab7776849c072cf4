import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { openDesktop } from '../../e2e/support/desktop';
import globalSetup from '../../e2e/support/global-setup';
import { median, rounded, type Figure } from '../figure';
import { Rig } from '../service/rig';
import { emptyWindow, launch, obmen, type Subject } from './launch';
import { memoryOf } from './memory';

const START_ROUNDS = 15;
const MEMORY_ROUNDS = 3;
const REST_MS = 5000;

const timeOf = (subject: Subject) => launch(subject, ({ ms }) => ms);
const restingMemoryOf = (subject: Subject) =>
  launch(subject, ({ pid }) => delay(REST_MS).then(() => memoryOf(pid)));

/** The subjects take turns, so that a busy moment falls on all alike. */
async function medians(rounds: number, subjects: Subject[], measure: (subject: Subject) => Promise<number>) {
  const samples = subjects.map((): number[] => []);
  for (let round = 0; round < rounds; round++) {
    for (const [index, subject] of subjects.entries()) samples[index]!.push(await measure(subject));
  }
  return samples.map(median);
}

function ratio(what: string, value: number, floor: number, unit: string, atMost?: number): Figure {
  return {
    what,
    measured: `${rounded(value)} ${unit}; an empty window ${rounded(floor)} ${unit}`,
    value: value / floor,
    unit: '×',
    target: atMost ? { atMost } : undefined,
  };
}

export default async function* start(): AsyncIterable<Figure> {
  globalSetup();
  const closeDesktop = await openDesktop();
  const rig = new Rig('sqlite');
  try {
    const empty = emptyWindow(join(rig.folder, 'empty'));
    const embedded = obmen(join(rig.folder, 'embedded'));
    // Brings Electron itself into the system's file cache.
    await timeOf(empty);
    const firstMs = await timeOf({ ...obmen(join(rig.folder, 'first')), env: { OBMEN_DEMO: 'full' } });
    // Makes the plain demo, from which the other starts are timed.
    await timeOf(embedded);
    const [emptyMs, embeddedMs] = await medians(START_ROUNDS, [empty, embedded], timeOf);
    yield ratio('Start to a live rate, embedded service', embeddedMs!, emptyMs!, 'ms', 3);
    yield ratio('The very first start, which makes the demo office (one run)', firstMs, emptyMs!, 'ms');

    if (process.platform !== 'linux') return console.error('Memory is skipped: only Linux reports PSS.');
    const remote = obmen(join(rig.folder, 'remote'), (await rig.serve('office')).url);
    const [emptyMb, embeddedMb, remoteMb] = await medians(
      MEMORY_ROUNDS,
      [empty, embedded, remote],
      restingMemoryOf,
    );
    yield ratio('Memory at rest, embedded service', embeddedMb!, emptyMb!, 'MB', 1.6);
    yield ratio('Memory at rest, remote service', remoteMb!, emptyMb!, 'MB', 1.3);
  } finally {
    await rig.close();
    closeDesktop();
  }
}
