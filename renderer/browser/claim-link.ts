import { isDefinite } from '#shared/visit/call-failure';
import type { OfficeClient } from '#shared/visit/office-client';
import { stored } from './storage';

interface Linked {
  uuid: string;
  secret: string;
}

/** A link to a claim is `/claim/UUID#secret=SECRET`: a browser sends the fragment to nobody. */
export class ClaimLink {
  /** Kept until the service has judged it, so that a reload with no connection does not lose it. */
  readonly #waiting = stored<Linked | null>(sessionStorage, 'linked claim', null);

  constructor() {
    this.#takeFromAddress();
    // With the claim's page open already, following the link loads nothing.
    window.addEventListener('hashchange', () => this.#takeFromAddress() && window.location.reload());
  }

  async handTo(office: OfficeClient): Promise<void> {
    const linked = this.#waiting.get();
    if (!linked) return;
    try {
      await office.adoptClaim(linked.uuid, linked.secret);
    } catch (error) {
      if (!isDefinite(error)) throw error;
    }
    this.#waiting.set(null);
  }

  #takeFromAddress(): boolean {
    const { pathname, search, hash } = window.location;
    const secret = /^#secret=([\w-]+)/.exec(hash)?.[1];
    const uuid = /^\/(?:claim|verification)\/([\da-f-]{36})/i.exec(pathname)?.[1];
    if (!secret || !uuid) return false;
    this.#waiting.set({ uuid, secret });
    window.history.replaceState(null, '', pathname + search);
    return true;
  }
}
