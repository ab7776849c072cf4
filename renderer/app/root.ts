import { action, makeObservable, observable, observableRef } from 'mobx';
import { createContext, useContext } from 'react';
import type { Push } from '#shared/bridge/bridge';
import type { AppState, Preferences } from '#shared/bridge/state';
import { CatalogueStore } from '../features/catalogue/catalogue-store';
import { leadToSettledClaim } from '../features/claims/settled-claims';
import { LostAnswers } from '../features/desk/lost-answers';
import { modal } from '../features/modal/modal-store';
import { SessionStore } from '../features/session/session-store';
import { setLanguage } from '../i18n/language';
import { toast } from '../ui/toast-store';
import { isBusy } from './busy';
import { call } from './client';
import { Clock } from './clock';
import { routeAt } from './route-match';

/** A feature's store that lives until the next logout. */
export interface OwnedStore {
  dispose?(): void;
}
type StoreClass<S extends object> = new (root: Root) => S & OwnedStore;

/** Every store hangs from here. */
export class Root {
  /** Main's word on the app; replaced whole at each change. */
  state: AppState;
  /** How many logins have ended. Pages are keyed by it, so that their state goes with the login. */
  logouts = 0;

  readonly clock = new Clock();
  readonly catalogue = new CatalogueStore();
  readonly session: SessionStore;

  private readonly owned = new Map<StoreClass<object>, OwnedStore>();

  constructor(
    state: AppState,
    readonly navigate: (path: string) => Promise<void>,
  ) {
    this.state = state;
    makeObservable(this, { state: observableRef, logouts: observable, receive: action });
    this.session = new SessionStore(() => this.state.session, navigate);
    setLanguage(state.preferences.language);
  }

  /** The one instance of a feature's store, made when first asked for and dropped at logout. */
  store<S extends object>(Store: StoreClass<S>): S {
    const store = this.owned.get(Store) ?? new Store(this);
    this.owned.set(Store, store);
    return store as S;
  }

  async prefer(change: Partial<Preferences>): Promise<void> {
    const preferences = await call('/front-api/app/preferences', change);
    this.receive({ type: 'state', state: { ...this.state, preferences } });
  }

  receive(push: Push): void {
    if (push.type === 'state') this.adopt(push.state);
    else if (push.type === 'live' && push.event.type === 'hello') this.clock.sync(push.event.now);
    else if (push.type === 'settled') this.settle(push);
    else if (push.type === 'login-required') this.session.askToSignIn(push.status);
    else if (push.type === 'may-restart') this.answerUpdater(push.question);
    else if (push.type === 'navigate' && routeAt(push.path)) void this.navigate(push.path);
  }

  private settle(push: Extract<Push, { type: 'settled' }>): void {
    leadToSettledClaim(push, this.navigate);
    this.store(LostAnswers).hear(push);
  }

  private answerUpdater(question: number): void {
    void call('/front-api/updates/answer', { question, busy: isBusy() || modal.isOpen });
  }

  private adopt(state: AppState): void {
    const loggedOut = this.state.session.status === 'signed_in' && state.session.status !== 'signed_in';
    this.state = state;
    setLanguage(state.preferences.language);
    if (loggedOut) this.forgetAccount();
  }

  private forgetAccount(): void {
    for (const store of this.owned.values()) store.dispose?.();
    this.owned.clear();
    this.session.clearStorage();
    modal.closeAll();
    toast.clear();
    this.logouts += 1;
  }
}

export const RootContext = createContext<Root | null>(null);

export function useRoot(): Root {
  const root = useContext(RootContext);
  if (!root) throw new Error('useRoot needs a RootContext above it');
  return root;
}
