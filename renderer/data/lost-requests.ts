import { makeAutoObservable, observableRef } from 'mobx';
import type { RequestOutcome, SentRequest } from '#shared/bridge/requests';
import { call, Failure } from './client';
import { t } from './texts';

/** Long enough for a slow request to finish on its own, instead of being voided. */
export const ASK_AFTER_MS = 3000;

/** It has no `outcome` while the office cannot be asked. */
export type LostRequest = SentRequest & Partial<RequestOutcome>;

/**
 * The requests that no form waits for any more: the dialog was closed, the page reloaded, or the app
 * restarted. Each stays here, and in main, until the person has seen what became of it.
 */
export class LostRequests {
  all: readonly LostRequest[] = [];

  /** Keys whose outcome a form will show, or the person has seen. */
  private readonly taken = new Set<string>();
  private readonly warnedOf = new Set<string>();
  private timer: ReturnType<typeof setTimeout> | undefined = undefined;

  constructor() {
    makeAutoObservable<this, 'taken' | 'warnedOf' | 'timer'>(this, {
      all: observableRef,
      taken: false,
      warnedOf: false,
      timer: false,
    });
  }

  /** Reads main's list and asks the office about each request. Never rejects. */
  async refresh(): Promise<void> {
    this.show(await call('/front-api/requests/unseen').catch(() => this.all));
    for (const { key } of this.all.filter(({ outcome }) => !outcome)) {
      const learned = await call('/front-api/requests/settle', { key }).catch(() => undefined);
      if (learned) this.show(this.all.map((one) => (one.key === key ? { ...one, ...learned } : one)));
    }
    clearTimeout(this.timer);
    if (this.all.some(({ outcome }) => !outcome)) {
      this.timer = setTimeout(() => void this.refresh(), ASK_AFTER_MS);
    }
  }

  leaveToForm(key: string): void {
    this.taken.add(key);
  }

  takeFromForm(request: SentRequest): void {
    this.taken.delete(request.key);
    this.show([...this.all, request]);
    void this.refresh();
  }

  markSeen(key: string): void {
    this.taken.add(key);
    this.show(this.all);
    // If main cannot note it, the outcome is only told once more.
    call('/front-api/requests/seen', { key }).catch(() => {});
  }

  /** Those whose outcome is not known yet stay. */
  dismiss(): void {
    for (const { key, outcome } of this.all) if (outcome) this.markSeen(key);
  }

  /** At logout. Main keeps the requests for their sender's next login. */
  clear(): void {
    this.all = [];
  }

  /** Someone who has not heard that a request was booked may be typing it anew. They are stopped and told. */
  async warnBefore(name: string): Promise<void> {
    const earlier = (): LostRequest[] =>
      this.all.filter((one) => one.name === name && one.outcome !== 'void' && !this.warnedOf.has(one.key));
    const isUnknown = (): boolean => earlier().some(({ outcome }) => !outcome);
    if (isUnknown()) await this.refresh();
    if (isUnknown()) throw new Failure({ status: 409, code: 'earlier_unknown', detail: t.earlierUnknown });
    const booked = earlier();
    for (const { key } of booked) this.warnedOf.add(key);
    if (booked.length > 0) throw new Failure({ status: 409, code: 'earlier_done', detail: t.earlierDone });
  }

  private show(requests: readonly LostRequest[]): void {
    this.all = requests
      .filter(({ key }) => !this.taken.has(key))
      .map((request) => ({ ...this.all.find(({ key }) => key === request.key), ...request }));
  }
}

export const lostRequests = new LostRequests();
