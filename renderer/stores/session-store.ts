import { reaches } from '#shared/accounts/branch-ties';
import type { Permission } from '#shared/accounts/permissions';
import type { SessionState, SessionUser } from '#shared/bridge/state';
import type { Store } from '#shared/visit/store';
import { call, type Input } from '../data/client';
import { toast } from '../ui/toast-store';
import type { LoginStatus } from './access';
import type { Pages } from './pages';

const NONE: readonly Permission[] = [];
const WANTED_PATH = 'redirect';
/** Open to anyone who has the address, so no guard leads away from them. */
const PERSONAL_PAGE = /^\/(claim|verification)\/./;

export type Navigate = (path: string, options?: { replace: boolean }) => Promise<void>;

const inSessionStorage: Store<string | null> = {
  get: () => sessionStorage.getItem(WANTED_PATH),
  set: (path) => (path ? sessionStorage.setItem(WANTED_PATH, path) : sessionStorage.removeItem(WANTED_PATH)),
};

const here = (): string => window.location.pathname + window.location.search;

/** The login as the page sees it. The bridge keeps the tokens from it, and pushes each change of state. */
export class SessionStore {
  /** Where the last person was when they left. Only they may be led back there. */
  private left?: { userId?: SessionUser['id']; paths: (string | null)[] };
  private leaving = false;
  private readonly wanted = window.obmen.wantedPath ?? inSessionStorage;

  constructor(
    private readonly read: () => SessionState,
    private readonly navigate: Navigate,
    private readonly pages: Pages,
  ) {}

  get status(): SessionState['status'] {
    return this.read().status;
  }

  get signedIn(): boolean {
    return this.status === 'signed_in';
  }

  get user(): SessionUser | null {
    return this.read().user;
  }

  get canRemember(): boolean {
    return this.read().canRemember;
  }

  /** Where to go after signing in. */
  get wantedPath(): string | null {
    const path = this.wanted.get();
    return path && this.pages.accessAt(path) ? path : null;
  }

  get isStaff(): boolean {
    return Boolean(this.user?.staff);
  }

  get permissions(): readonly Permission[] {
    return this.user?.permissions ?? NONE;
  }

  /** This only shapes the screen: the service checks every call. */
  may(permission: Permission): boolean {
    return this.permissions.includes(permission);
  }

  reaches(branchId: number): boolean {
    return !this.user || reaches(this.user, branchId);
  }

  async login(input: Input<'/front-api/auth/login'>): Promise<void> {
    await call('/front-api/auth/login', input);
  }

  async logout(): Promise<void> {
    // Leaving first keeps a guard from remembering this account's page for the next person.
    await this.navigate('/');
    this.leaving = true;
    await call('/front-api/auth/logout').catch(toast.failure);
    this.leaving = false;
    this.forgetWantedPath();
  }

  /** Comes back to the current page after the login, if it is a page of the app worth coming back to. */
  rememberPath(path = here()): void {
    const access = this.pages.accessAt(path);
    if (access && access !== 'guest') this.wanted.set(path);
  }

  forgetWantedPath(): void {
    this.wanted.set(null);
  }

  askToSignIn(status: LoginStatus): void {
    // The home page may ask for the account's data just as its login ends. That is no wish to sign in.
    if (this.leaving) return;
    this.rememberPath();
    // Back must not lead whoever signs in next to the page of an ended login.
    void this.navigate(`/login?status=${status}`, { replace: status === 'expired' });
  }

  /** Takes the page of someone who has left off the screen. Main empties the history behind it. */
  seeOff(user: SessionUser | null): void {
    // A guest has not been on a page that needs a login: the way there is that of whoever signs in.
    const wasTheirs = (path: string | null): boolean =>
      Boolean(user) || this.pages.accessAt(path ?? '') !== 'signed-in';
    this.left = { userId: user?.id, paths: [here(), this.wantedPath].filter(wasTheirs) };
    if (!PERSONAL_PAGE.test(here())) return;
    if (this.status === 'expired') this.askToSignIn('expired');
    else void this.navigate('/', { replace: true });
  }

  greet({ id }: SessionUser): void {
    const { left } = this;
    this.left = undefined;
    if (left && left.userId !== id && left.paths.includes(this.wantedPath)) this.forgetWantedPath();
  }

  /** Empties session storage, but for the way back that an expired login needs. */
  clearStorage(): void {
    const wanted = this.wantedPath;
    sessionStorage.clear();
    if (wanted) this.rememberPath(wanted);
  }
}
