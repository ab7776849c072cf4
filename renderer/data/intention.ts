import { makeObservable, observable, runInAction } from 'mobx';
import { useEffect } from 'react';
import type { CallInput, CallReply } from '#shared/api/table';
import { isRefusal } from '#shared/bridge/refusal';
import type { KeyedCallName, RequestOutcome } from '#shared/bridge/requests';
import { call, Failure, onStale } from './client';
import { ASK_AFTER_MS, lostRequests } from './lost-requests';
import { t } from './texts';

/** Like `call`, for the calls that must not happen twice. If the answer is lost, it waits until the outcome is known. */
export type Send = <N extends KeyedCallName>(name: N, input: CallInput<N>) => Promise<CallReply<N>>;

/** By a refusal's code: asks the person for what was missing, and says whether to send the same again. */
export const remedies = new Map<string, (refusal: Record<string, unknown>) => Promise<boolean>>();

/**
 * What a person means to do with one form. Its key changes only once the outcome is definite, and until
 * then the form can send nothing else: so one intention is booked once, and the next is never taken for it.
 */
export class Intention {
  /** The answer was lost, and the outcome is being found out. */
  unanswered = false;
  /** The office is being asked right now. */
  asking = false;

  private key = crypto.randomUUID();
  private attended = true;
  private wake: (() => void) | undefined;

  constructor() {
    makeObservable(this, { unanswered: observable, asking: observable });
  }

  readonly send: Send = async (name, input) => {
    await lostRequests.warnBefore(name);
    const { key } = this;
    lostRequests.leaveToForm(key);
    const result = await window.obmen.call(name, { ...(input as object), key } as never);
    const definite = result.ok || isRefusal(result.error);
    const learned = definite ? undefined : await this.findOut(key);
    // The service stores a refusal under its key too, so the next try needs another.
    this.key = crypto.randomUUID();

    if (!definite && learned?.outcome !== 'void' && learned?.reply === undefined) {
      lostRequests.takeFromForm({ key, name });
      throw new Failure({ status: 0, code: 'unanswered', detail: t.toldLater });
    }
    lostRequests.markSeen(key);
    if (result.ok) return result.value;
    if (learned?.outcome === 'done') return learned.reply as never;
    if (definite && (await remedies.get(result.error.code)?.(result.error))) return this.send(name, input);
    throw new Failure(definite ? result.error : { status: 409, code: 'not_booked', detail: t.notBooked });
  };

  askNow(): void {
    this.wake?.();
  }

  /** Whether the form is there to show an outcome. If it is not, `lostRequests` takes over. */
  attend(attended: boolean): void {
    this.attended = attended;
    this.wake?.();
  }

  /** Undefined if the form or the login has gone before the office could be asked. */
  private async findOut(key: string): Promise<RequestOutcome | undefined> {
    let learned: RequestOutcome | undefined;
    let signedOut = false;
    while (this.attended && !learned && !signedOut) {
      runInAction(() => Object.assign(this, { unanswered: true, asking: false }));
      await this.pause();
      runInAction(() => (this.asking = true));
      try {
        if (this.attended) learned = await call('/front-api/requests/settle', { key });
      } catch (thrown) {
        signedOut = Failure.from(thrown).status === 401;
      }
    }
    runInAction(() => Object.assign(this, { unanswered: false, asking: false }));
    return this.attended ? learned : undefined;
  }

  /** Ends after a while, at a reconnect, or when the person presses again. */
  private async pause(): Promise<void> {
    const woken = new Promise<void>((resolve) => (this.wake = resolve));
    const timer = setTimeout(() => this.askNow(), ASK_AFTER_MS);
    const stopListening = onStale({}, () => this.askNow());
    await woken;
    clearTimeout(timer);
    stopListening();
  }
}

/** The intention's outcome is shown by this component for as long as it is on the screen. */
export function useAttended(intention: Intention): void {
  useEffect(() => {
    intention.attend(true);
    return () => intention.attend(false);
  }, [intention]);
}
