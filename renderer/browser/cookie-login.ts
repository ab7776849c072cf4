import { API_BASE } from '#shared/api/call';
import type { CallReply } from '#shared/api/table';
import type { FrontInput } from '#shared/bridge/front-table';
import type { SessionState, SessionUser } from '#shared/bridge/state';
import type { Language } from '#shared/i18n/language';
import { customerOf } from '#shared/site/account';
import { cookieNames } from '#shared/site/cookies';
import { blamesToken, CallFailure, failedWith } from '#shared/visit/call-failure';
import type { Login, LoginListener } from '#shared/visit/parts';
import { send } from './http';
import { readCookie, stored } from './storage';

/** Stands for the access token, which the browser adds by itself. */
const IN_COOKIE = 'cookie';

const STILL_SIGNED_IN = {
  ru: 'Нет связи, и выйти не удалось. Повторите, когда связь появится.',
  en: 'There is no connection, so you are still signed in. Try again when it is back.',
};

type Ending = 'guest' | 'expired';

const persistentFlag = (): string | null => readCookie(cookieNames.persistent);

/** One tab at a time changes the cookies, so that a late answer never overwrites a newer login. */
const inTurn = <T>(change: () => Promise<T>): Promise<T> => navigator.locks.request('login', change);

async function readAccount(): Promise<SessionUser> {
  const account = (await send({ method: 'GET', url: `${API_BASE}/users/me/` })) as CallReply<'users.me'>;
  return customerOf(account);
}

/** The login that all the browser's tabs share. */
export class CookieLogin implements Login {
  readonly restored: Promise<void>;
  readonly #listener: LoginListener;
  readonly #language: () => Language;
  readonly #tabs = new BroadcastChannel('login');
  /** Kept until a refresh is answered. With it the service can tell a late repeat from a stolen token. */
  readonly #refreshKey = stored<string | null>(localStorage, 'refresh key', null);
  /** Replaced at each sign-in, so that a late answer can tell whether its login is still the current one. */
  #login?: { user: SessionUser | null };
  #whenSignedOut: Ending = 'guest';
  #restoring = persistentFlag() !== null;
  #renewing?: Promise<void>;

  constructor(listener: LoginListener, language: () => Language) {
    this.#listener = listener;
    this.#language = language;
    if (this.#restoring) this.#login = { user: null };
    this.restored = this.catchUp().then(() => {
      this.#restoring = false;
      listener.onChange();
    });
    this.#tabs.addEventListener('message', ({ data }: MessageEvent<SessionUser | Ending>) =>
      typeof data === 'string' ? this.#end(data) : this.#begin(data),
    );
  }

  get state(): SessionState {
    return {
      status: this.#restoring ? 'restoring' : this.#login ? 'signed_in' : this.#whenSignedOut,
      user: this.#login?.user ?? null,
      persistent: persistentFlag() === 'yes',
      canRemember: true,
    };
  }

  async login(json: FrontInput<'/front-api/auth/login'>): Promise<void> {
    await inTurn(() =>
      send({ method: 'POST', url: '/front-api/auth/login', json }, this.#language()).then((reply) => {
        const user = (reply as SessionState).user as SessionUser;
        this.#tabs.postMessage(user);
        this.#begin(user);
      }),
    );
  }

  /** Only the service can remove the cookies, so with no connection this fails and the login stays. */
  async logout(ending: Ending = 'guest'): Promise<void> {
    await inTurn(() => send({ method: 'POST', url: '/front-api/auth/logout' })).catch(() => {
      throw new CallFailure(0, 'offline', STILL_SIGNED_IN);
    });
    this.#endEverywhere(ending);
  }

  async refresh(): Promise<void> {
    if (this.#login) await inTurn(() => this.#requestTokens());
    await this.#readUser();
  }

  async identify(): Promise<SessionUser | null> {
    await this.restored;
    if (this.#login?.user === null) await this.#readUser();
    return this.state.user;
  }

  catchUp(): Promise<void> {
    return this.#readUser().catch(() => {});
  }

  async authorized<T>(needsLogin: boolean, request: (access: string | undefined) => Promise<T>): Promise<T> {
    // The cookies have run out, or the person has cleared them.
    if (this.#login && persistentFlag() === null) this.#end('guest');
    const login = this.#login;
    if (!login) {
      if (needsLogin) throw this.#refusal();
      return request(undefined);
    }
    const attempt = async (): Promise<T> => {
      if (login !== this.#login) throw this.#refusal();
      const reply = await request(IN_COOKIE);
      if (login !== this.#login) throw CallFailure.of('signed_out');
      return reply;
    };
    try {
      return await attempt();
    } catch (error) {
      if (!blamesToken(error, needsLogin) || login !== this.#login) throw error;
    }
    await (this.#renewing ??= inTurn(() => this.#renew()).finally(() => (this.#renewing = undefined)));
    try {
      return await attempt();
    } catch (error) {
      if (blamesToken(error, needsLogin) && login === this.#login) await this.logout('expired');
      throw error;
    }
  }

  /** Tries the token first: another tab, or an earlier call, may have renewed it meanwhile. */
  async #renew(): Promise<void> {
    try {
      await readAccount();
    } catch (error) {
      if (!failedWith(error, 401)) throw error;
      await this.#requestTokens();
    }
  }

  async #requestTokens(): Promise<void> {
    const key = this.#refreshKey.get() ?? crypto.randomUUID();
    this.#refreshKey.set(key);
    try {
      await send({ method: 'GET', url: '/front-api/auth/refresh', headers: { 'idempotency-key': key } });
    } catch (error) {
      if (!failedWith(error, 401)) throw error;
      if (this.#login) this.#endEverywhere(error.code === 'token_not_valid' ? 'expired' : 'guest');
      throw this.#refusal();
    }
    this.#refreshKey.set(null);
  }

  async #readUser(): Promise<void> {
    if (this.#login) this.#begin(await this.authorized(true, readAccount));
  }

  #refusal(): CallFailure {
    return CallFailure.of(this.#whenSignedOut === 'expired' ? 'token_not_valid' : 'not_authenticated');
  }

  /** The same person keeps what is on the screen. For anyone else it is a logout first. */
  #begin(user: SessionUser): void {
    if (this.#login?.user && this.#login.user.id !== user.id) this.#end('guest');
    (this.#login ??= { user }).user = user;
    this.#listener.onChange();
  }

  #endEverywhere(ending: Ending): void {
    this.#tabs.postMessage(ending);
    this.#end(ending);
  }

  #end(ending: Ending): void {
    const login = this.#login;
    this.#login = undefined;
    this.#whenSignedOut = ending;
    if (login) this.#listener.onEnd();
    this.#listener.onChange();
  }
}
