import type { KioskScreen, KioskStage } from '#shared/kiosk/state';

const LONGEST_WARNING_SECONDS = 15;

export type Occupant = 'guest' | 'customer' | 'staff';

export interface PresenceParts {
  idleSeconds: number;
  lockSeconds: number;
  occupant: () => Occupant;
  /** Milliseconds, on a monotonic clock. */
  now: () => number;
}

/** Whether anyone is at the screen, judged by how long it has gone untouched. Each visit has a new one. */
export class Presence {
  readonly #parts: PresenceParts;
  #stage: KioskStage = 'attract';
  #touchedAt = 0;

  constructor(parts: PresenceParts) {
    this.#parts = parts;
  }

  get state(): Pick<KioskScreen, 'stage' | 'secondsLeft'> {
    this.#advance();
    const stage = this.#stage;
    return { stage, secondsLeft: stage === 'warning' ? Math.max(Math.ceil(this.#secondsLeft()), 0) : 0 };
  }

  /** The visitor has gone, and it is time for the wipe. */
  get isAbandoned(): boolean {
    const { stage, secondsLeft } = this.state;
    return stage === 'warning' && secondsLeft === 0;
  }

  /** A key or a finger. It does not end the warning, whose buttons would vanish from under that finger. */
  touch(): void {
    if (this.state.stage === 'in_use') this.#use();
  }

  attend(): void {
    if (this.state.stage !== 'locked') this.#use();
  }

  lock(): void {
    this.#stage = 'locked';
  }

  unlock(): void {
    this.#use();
  }

  #use(): void {
    this.#stage = 'in_use';
    this.#touchedAt = this.#parts.now();
  }

  #untouchedSeconds(): number {
    return (this.#parts.now() - this.#touchedAt) / 1000;
  }

  #secondsLeft(): number {
    return this.#parts.idleSeconds - this.#untouchedSeconds();
  }

  #advance(): void {
    const { idleSeconds, lockSeconds } = this.#parts;
    const occupant = this.#parts.occupant();
    if (this.#stage === 'attract') {
      if (occupant !== 'guest') this.#use();
    } else if (occupant !== 'staff') {
      const warningSeconds = Math.min(LONGEST_WARNING_SECONDS, idleSeconds / 2);
      this.#stage = this.#secondsLeft() <= warningSeconds ? 'warning' : 'in_use';
    } else if (this.#stage === 'warning') this.#use();
    else if (this.#untouchedSeconds() >= lockSeconds) this.#stage = 'locked';
  }
}
