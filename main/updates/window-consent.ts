import type { Push } from '#shared/bridge/bridge';
import { within } from '../deadline';

const ANSWER_WAIT_MS = 3000;

/** Asks the window whether a restart would interrupt anything. Silence is a no. */
export class WindowConsent {
  readonly #push: (push: Push) => void;
  #question = 0;
  #resolve?: (free: boolean) => void;

  constructor(push: (push: Push) => void) {
    this.#push = push;
  }

  ask(): Promise<boolean> {
    const answer = new Promise<boolean>((resolve) => (this.#resolve = resolve));
    this.#push({ type: 'may-restart', question: ++this.#question });
    return within(ANSWER_WAIT_MS, answer, () => false);
  }

  /** A late answer to an earlier question says nothing about now. */
  hear(question: number, busy: boolean): void {
    if (question === this.#question) this.#resolve?.(!busy);
  }
}
