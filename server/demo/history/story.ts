import { later, type Time } from '../../clock';
import type { User } from '../../http/caller';
import type { Installation } from '../../office/installation';
import { changesOffice, readOffice, type Office } from '../../office/office';
import type { Tx } from '../../office/transact';

/** Who is at work at which till. */
export interface Counter {
  cashier: User;
  tillId: number;
  branchId: number;
}

/** Notes are stored as they were typed, so the demo's are typed in both languages. */
export function inBoth(ru: string, en: string): string {
  return `${ru} / ${en}`;
}

/** Runs the steps of a past inside one write, by a clock that only goes forward, and with dice that always fall alike. */
export class Story {
  /** How long a step that waits for another takes. */
  beatSeconds = 1;
  private office: Office;
  private seed = 20_240_517;

  constructor(
    private readonly tx: Tx,
    readonly installation: Installation,
    private now: Time,
  ) {
    this.office = tx.office;
  }

  waitUntil(time: Time): void {
    if (time > this.now) this.now = time;
  }

  /** Runs `work` as a write of its own would run: it sees the office as the steps before have left it. */
  async step<T>(work: (tx: Tx) => Promise<T>): Promise<T> {
    const lastSteps: (() => Promise<void>)[] = [];
    let changed = false;
    const result = await work({
      ...this.tx,
      now: this.now,
      office: this.office,
      atEnd: (step) => lastSteps.push(step),
      notify: (notice) => {
        if (!changesOffice(notice)) return;
        changed = true;
        this.tx.notify(notice);
      },
    });
    for (const step of lastSteps) await step();
    if (changed) this.office = await readOffice(this.tx.db);
    return result;
  }

  /** A step that comes a little after the one before. */
  next<T>(work: (tx: Tx) => Promise<T>): Promise<T> {
    this.now = later(this.now, this.beatSeconds);
    return this.step(work);
  }

  /** A whole number from `least` to `most`, by Park and Miller's generator. */
  between(least: number, most: number): number {
    this.seed = (this.seed * 48_271) % 2_147_483_647;
    return least + (this.seed % (most - least + 1));
  }
}

/** The items in turn, over and over. */
export function inTurn<Items extends readonly [unknown, ...unknown[]]>(
  items: Items,
  turn: number,
): Items[number] {
  return items[turn % items.length] ?? items[0];
}
