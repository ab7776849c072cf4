import { action, makeObservable, observable, observableRef } from 'mobx';
import { createContext, useContext } from 'react';
import type { AppState, Preferences } from '#shared/bridge/state';
import { call } from '../data/client';
import { lostRequests } from '../data/lost-requests';
import { setLanguage } from '../i18n/language';
import { modal } from '../ui/modal-store';
import { toast } from '../ui/toast-store';
import { CatalogueStore } from './catalogue-store';
import { Clock } from './clock';
import type { Pages } from './pages';
import { SessionStore, type Navigate } from './session-store';

/** A feature's store that lives until the next logout. */
export interface OwnedStore {
  dispose?(): void;
}
type StoreClass<S extends object> = new (root: Root) => S & OwnedStore;

/** Every store hangs from here. */
export class Root {
  /** The app's state as main last sent it; replaced whole at each change. */
  state: AppState;
  /** How many people have left the screen. Pages are keyed by it, so that their state goes with the person. */
  logouts = 0;

  readonly clock = new Clock();
  readonly catalogue = new CatalogueStore();
  readonly session: SessionStore;

  private readonly owned = new Map<StoreClass<object>, OwnedStore>();

  constructor(
    state: AppState,
    readonly navigate: Navigate,
    readonly pages: Pages,
  ) {
    this.state = state;
    makeObservable(this, { state: observableRef, logouts: observable, adopt: action });
    this.session = new SessionStore(() => this.state.session, navigate, pages);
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
    this.adopt({ ...this.state, preferences });
  }

  adopt(state: AppState): void {
    const [before, after] = [this.state.session, state.session];
    const loggedOut = before.status === 'signed_in' && after.status !== 'signed_in';
    const arrived = before.user ? null : after.user;
    const displacesGuest = state.kiosk && Boolean(arrived?.staff);
    this.state = state;
    setLanguage(state.preferences.language);
    if (loggedOut || !state.online) this.catalogue.forgetReserves();
    if (loggedOut || displacesGuest) {
      this.forgetPerson();
      this.session.seeOff(before.user);
    }
    if (arrived) this.session.greet(arrived);
  }

  private forgetPerson(): void {
    for (const store of this.owned.values()) store.dispose?.();
    this.owned.clear();
    this.session.clearStorage();
    modal.closeAll();
    toast.clear();
    lostRequests.clear();
    this.logouts += 1;
  }
}

export const RootContext = createContext<Root | null>(null);

export function useRoot(): Root {
  const root = useContext(RootContext);
  if (!root) throw new Error('useRoot needs a RootContext above it');
  return root;
}
