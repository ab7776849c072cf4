import { makeObservable, observable, observableRef, runInAction } from 'mobx';
import { Failure } from './client';

/** Tracks an action that the person started: whether it is under way, and why it failed. */
export class Command {
  pending = false;
  error: Failure | undefined = undefined;

  constructor() {
    makeObservable(this, { pending: observable, error: observableRef });
  }

  /** Resolves with whether the work was done, and never rejects. A second press meanwhile does nothing. */
  async run(work: () => unknown): Promise<boolean> {
    if (this.pending) return false;
    this.show(true, undefined);
    try {
      await work();
      this.show(false, undefined);
      return true;
    } catch (thrown) {
      this.show(false, Failure.from(thrown));
      return false;
    }
  }

  private show(pending: boolean, error: Failure | undefined): void {
    runInAction(() => Object.assign(this, { pending, error }));
  }
}
