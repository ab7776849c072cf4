import { z } from 'zod';
import { isPermission, permissionsOf, staffRole } from '#shared/accounts/permissions';
import type { SessionUser } from '#shared/bridge/state';
import { failedWith, CallFailure } from '#shared/visit/call-failure';
import type { HttpRequest } from '#shared/visit/request';
import { jsonOf, type Transport } from '../api/transport';
import type { AuthSettings } from '../config/auth-settings';

/** Either can be missing: a keychain may have lost one, and some servers give no refresh token. */
export interface Tokens {
  access?: string;
  refresh?: string;
}

interface Grant extends Tokens {
  /** Only Obmen's own service gives one. */
  deviceMark?: string;
}

export interface Credentials {
  email: string;
  password: string;
  otp?: string | null;
}

const token = z.string().regex(/^[\x21-\x7e]+$/);

const account = z.object({
  id: z.union([z.number(), z.string()]).optional(),
  email: z.union([z.string(), z.object({ email: z.string() }).transform(({ email }) => email)]),
  activated: z.boolean().default(true),
  staff: staffRole.nullable().catch(null),
  permissions: z.array(z.string()).optional().catch(undefined),
  branchIds: z.array(z.int()).catch([]),
  mustEnrol: z.boolean().optional().catch(undefined),
});

function pick(source: unknown, property: string | undefined): unknown {
  const names = property?.split('.') ?? [];
  return names.reduce((value, name) => (value as Record<string, unknown> | undefined)?.[name], source);
}

/** `{'user.email': x}` becomes `{user: {email: x}}`. */
function nest(values: Record<string, string>): object {
  const body: Record<string, unknown> = Object.create(null);
  for (const [property, value] of Object.entries(values)) {
    const names = property.split('.');
    let parent = body;
    for (const name of names.slice(0, -1)) parent = (parent[name] ??= Object.create(null)) as typeof body;
    parent[names.at(-1) ?? property] = value;
  }
  return body;
}

export function bearer(access: string | undefined): { authorization?: string } {
  return access ? { authorization: `Bearer ${access}` } : {};
}

/** The four calls of a login, shaped by the configuration. It keeps no state. */
export class AuthClient {
  readonly #transport: Transport;
  readonly #settings: AuthSettings;

  constructor(transport: Transport, settings: AuthSettings) {
    this.#transport = transport;
    this.#settings = settings;
  }

  async login({ email, password, otp }: Credentials, deviceMark?: string): Promise<Grant> {
    const { method, url, emailProperty, passwordProperty } = this.#settings.login;
    try {
      return await this.#obtain({
        method,
        url,
        headers: deviceMark ? { 'x-device-mark': deviceMark } : {},
        json: nest({ [emailProperty]: email, [passwordProperty]: password, ...(otp && { otp }) }),
      });
    } catch (error) {
      // Simple JWT answers a wrong password with a 401 that has no code.
      throw failedWith(error, 401) && error.code === 'http_error'
        ? CallFailure.of('invalid_credentials')
        : error;
    }
  }

  /** A server that does not rotate refresh tokens returns none, and the old one stays good. */
  async refresh(refresh: string, key: string): Promise<Tokens> {
    const { json, headers } = this.#carrying(refresh);
    const tokens = await this.#obtain({
      ...this.#settings.refresh,
      json,
      headers: { ...headers, 'idempotency-key': key },
    });
    return { access: tokens.access, refresh: tokens.refresh ?? refresh };
  }

  async logout({ access, refresh }: Tokens): Promise<void> {
    if (!this.#settings.logout) return;
    const { json, headers } = refresh ? this.#carrying(refresh) : {};
    await this.#transport.send({
      ...this.#settings.logout,
      json,
      headers: { ...bearer(access), ...headers },
    });
  }

  async user(access: string | undefined): Promise<SessionUser> {
    const { method, url, property } = this.#settings.user;
    const reply = await this.#transport.send({ method, url, headers: bearer(access) });
    const { data } = account.safeParse(pick(jsonOf(reply.body), property));
    if (!data) throw CallFailure.of('bad_reply', { url: reply.url, reason: property ?? 'email' });
    // An older service gives the role alone, and a newer one may name permissions that this app has no use for.
    const permissions = data.permissions?.filter(isPermission) ?? [...permissionsOf(data)];
    return { ...data, id: data.id ?? data.email, permissions };
  }

  #carrying(refresh: string): Pick<HttpRequest, 'json' | 'headers'> {
    const how = this.#settings.sendRefreshToken;
    return how.in === 'body'
      ? { json: nest({ [how.property]: refresh }) }
      : { headers: { [how.name.toLowerCase()]: how.prefix + refresh } };
  }

  async #obtain(request: HttpRequest): Promise<Grant> {
    const { accessTokenProperty, refreshTokenProperty } = this.#settings;
    const { url, body } = await this.#transport.send(request);
    const reply = jsonOf(body);
    const access = token.safeParse(pick(reply, accessTokenProperty)).data;
    if (!access) throw CallFailure.of('bad_reply', { url, reason: accessTokenProperty });
    return {
      access,
      refresh: token.safeParse(pick(reply, refreshTokenProperty)).data,
      deviceMark: token.safeParse(pick(reply, 'deviceMark')).data,
    };
  }
}
