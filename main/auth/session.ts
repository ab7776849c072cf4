import { randomUUID } from 'node:crypto';
import type { SessionState, SessionUser } from '#shared/bridge/state';
import { blamesToken, isDefinite, failedWith, CallFailure } from '#shared/visit/call-failure';
import type { AuthClient, Credentials, Tokens } from './auth-client';
import type { DeviceMarks } from './device-marks';
import type { Keychain } from './keychain';

/** Replaced at each sign-in, so that a late answer can tell whether its login is still the current one. */
interface Login {
  tokens: Tokens;
  persistent: boolean;
  user: SessionUser | null;
  /** Kept until a refresh is answered. With it the server can tell a late repeat from a stolen token. */
  refreshKey?: string;
  refreshing?: Promise<void>;
  /** The server refused it, as opposed to the person signing out. */
  refused?: CallFailure;
}

export interface SessionParts {
  auth: AuthClient;
  /** None on a kiosk. */
  keychain?: Keychain;
  deviceMarks: DeviceMarks;
  onChange: () => void;
  /** The account is gone from this machine: by logout, by expiry, or because another has signed in. */
  onEnd: () => void;
}

/**
 * The signed-in state. It never reads a token's expiry: only the server's refusal counts, so the
 * computer's clock has no say.
 */
export class Session {
  /** Resolves once the keychain has been read. */
  readonly restored: Promise<void>;
  readonly #parts: SessionParts;
  #login?: Login;
  #whenSignedOut: 'restoring' | 'guest' | 'expired' = 'restoring';
  /** Counts sign-ins and sign-outs, so that the last one asked for wins. */
  #turn = 0;
  /** Tokens of ended logins, of which the server has not heard yet. */
  readonly #unrevoked = new Set<Tokens>();

  constructor(parts: SessionParts) {
    this.#parts = parts;
    this.restored = this.#restore();
  }

  get state(): SessionState {
    const canRemember = this.#parts.keychain?.works ?? false;
    return {
      status: this.#login ? 'signed_in' : this.#whenSignedOut,
      user: this.#login?.user ?? null,
      persistent: canRemember && (this.#login?.persistent ?? false),
      canRemember,
    };
  }

  /** `admit` may throw to turn the account away, which leaves the current login as it is. */
  async login(
    credentials: Credentials,
    persistent: boolean,
    admit?: (user: SessionUser) => void,
  ): Promise<void> {
    const { auth, deviceMarks, onChange } = this.#parts;
    const turn = ++this.#turn;
    await this.restored;
    const { deviceMark, ...tokens } = await auth.login(credentials, deviceMarks.of(credentials.email));
    let user: SessionUser;
    try {
      user = await auth.user(tokens.access);
      if (turn !== this.#turn) throw CallFailure.of('signed_out');
      admit?.(user);
    } catch (error) {
      void this.#revoke(tokens);
      throw error;
    }
    // A customer leaves no trace on a shared machine.
    if (deviceMark && user.staff) deviceMarks.keep(credentials.email, deviceMark);
    // The same person signing in again keeps what is on the screen. For anyone else it is a logout first.
    if (this.#login?.user?.id === user.id) void this.#revoke(this.#login.tokens);
    else if (this.#login) void this.#end('guest');
    this.#login = { tokens, persistent, user };
    onChange();
    await this.#save();
  }

  async logout(): Promise<void> {
    this.#turn++;
    await this.restored;
    await this.#end('guest');
  }

  /** Renews the tokens and reads the account again. */
  async refresh(): Promise<void> {
    await this.restored;
    if (this.#login?.tokens.refresh) await this.#renew(this.#login);
    await this.#readUser();
  }

  /** Who is signed in, asking the server if that is not known yet. */
  async identify(): Promise<SessionUser | null> {
    await this.restored;
    if (this.#login?.user === null) await this.#readUser();
    return this.state.user;
  }

  /** Reads the account and revokes ended logins, which needs the server. Whatever fails is left for the next time. */
  async catchUp(): Promise<void> {
    const revocations = [...this.#unrevoked].map((tokens) => this.#revoke(tokens));
    await Promise.allSettled([this.#readUser(), ...revocations]);
  }

  /** Sends a request with the access token, if there is one; on a 401, refreshes once and retries once. */
  async authorized<T>(needsLogin: boolean, send: (access: string | undefined) => Promise<T>): Promise<T> {
    await this.restored;
    const login = this.#login;
    if (!login) {
      if (!needsLogin) return send(undefined);
      throw CallFailure.of(this.#whenSignedOut === 'expired' ? 'token_not_valid' : 'not_authenticated');
    }
    const attempt = async (): Promise<T> => {
      this.#assertCurrent(login);
      const reply = await send(login.tokens.access);
      this.#assertCurrent(login);
      return reply;
    };

    const { tokens } = login;
    if (tokens.access) {
      try {
        return await attempt();
      } catch (error) {
        if (!blamesToken(error, needsLogin)) throw error;
      }
    }
    this.#assertCurrent(login);
    // Another call may have renewed the tokens while this one was on its way.
    if (login.tokens === tokens || !login.tokens.access) await this.#renew(login);
    try {
      return await attempt();
    } catch (error) {
      if (blamesToken(error, needsLogin)) this.#refuse(login, 'expired');
      throw error;
    }
  }

  async #restore(): Promise<void> {
    const saved = await this.#parts.keychain?.read();
    this.#whenSignedOut = 'guest';
    if (saved) {
      const { persistent, refreshKey, ...tokens } = saved;
      this.#login = { tokens, persistent, refreshKey, user: null };
      // The start does not wait for the server to hear of it.
      if (!persistent) void this.#end('guest');
    }
    this.#parts.onChange();
  }

  async #readUser(): Promise<void> {
    const login = this.#login;
    if (!login) return;
    login.user = await this.authorized(true, (access) => this.#parts.auth.user(access));
    this.#parts.onChange();
  }

  /** All who ask at once share one refresh. */
  #renew(login: Login): Promise<void> {
    login.refreshing ??= this.#requestTokens(login).finally(() => (login.refreshing = undefined));
    return login.refreshing;
  }

  async #requestTokens(login: Login): Promise<void> {
    const { auth } = this.#parts;
    const { refresh } = login.tokens;
    if (!refresh) return this.#refuse(login, 'guest');
    const key = await this.#refreshKeyOf(login);
    this.#assertCurrent(login);
    let tokens: Tokens;
    try {
      // If only the reply was lost, the token is already rotated, and some servers take a repeat for a short time only.
      tokens = await auth.refresh(refresh, key).catch((error: unknown) => {
        if (failedWith(error, 0, 502, 504) && login === this.#login) return auth.refresh(refresh, key);
        throw error;
      });
    } catch (error) {
      if (failedWith(error, 400, 401, 403)) this.#refuse(login, 'expired');
      throw error;
    }
    if (login !== this.#login) void this.#revoke(tokens);
    this.#assertCurrent(login);
    login.tokens = tokens;
    login.refreshKey = undefined;
    await this.#save();
  }

  /** Saved before it is sent, so that the repeat can come after a restart. */
  async #refreshKeyOf(login: Login): Promise<string> {
    if (login.refreshKey) return login.refreshKey;
    const key = (login.refreshKey = randomUUID());
    if (login.persistent) await this.#save();
    return key;
  }

  #assertCurrent(login: Login): void {
    if (login !== this.#login) throw login.refused ?? CallFailure.of('signed_out');
  }

  #refuse(login: Login, status: 'guest' | 'expired'): never {
    this.#assertCurrent(login);
    login.refused = CallFailure.of(status === 'expired' ? 'token_not_valid' : 'not_authenticated');
    void this.#end(status);
    throw login.refused;
  }

  async #end(status: 'guest' | 'expired'): Promise<void> {
    const login = this.#login;
    this.#login = undefined;
    this.#whenSignedOut = status;
    if (login) this.#parts.onEnd();
    this.#parts.onChange();
    if (login) await Promise.all([this.#save(), this.#revoke(login.tokens)]);
  }

  async #save(): Promise<void> {
    const login = this.#login;
    await this.#parts.keychain?.write(
      login && { ...login.tokens, persistent: login.persistent, refreshKey: login.refreshKey },
    );
    this.#parts.onChange();
  }

  async #revoke(tokens: Tokens): Promise<void> {
    this.#unrevoked.delete(tokens);
    try {
      await this.#parts.auth.logout(tokens);
    } catch (error) {
      if (!isDefinite(error) || failedWith(error, 429)) this.#unrevoked.add(tokens);
    }
  }
}
