import type { FastifyReply, FastifyRequest } from 'fastify';
import { isForCustomers } from '#shared/site/calls';
import { AS_GUEST_HEADER, cookieNames } from '#shared/site/cookies';
import { tokenNotValid } from '../accounts/tokens';
import { headerOf, isStaffAccount } from '../http/caller';
import type { RouteParts } from '../http/route';
import { Refusal } from '../refusal';

export interface Tokens {
  access: string;
  refresh: string;
}

/** The service speaks no TLS itself, so only a proxy can say. A false `https` would harm nobody but its sender. */
export function isBehindTls(request: FastifyRequest): boolean {
  return Boolean(headerOf(request, 'x-forwarded-proto')?.startsWith('https'));
}

export function loginIn({ cookies }: FastifyRequest): Partial<Tokens> & { flag?: string } {
  return {
    access: cookies[cookieNames.access],
    refresh: cookies[cookieNames.refresh],
    flag: cookies[cookieNames.persistent],
  };
}

function scopeOf({ request }: FastifyReply): { path: string; sameSite: 'lax'; secure: boolean } {
  return { path: '/', sameSite: 'lax', secure: isBehindTls(request) };
}

/** With no `maxAge`, the login ends when the browser closes. */
export function keepLogin(
  reply: FastifyReply,
  { access, refresh }: Tokens,
  maxAge: number | undefined,
): void {
  const scope = { ...scopeOf(reply), maxAge };
  reply.setCookie(cookieNames.access, access, { ...scope, httpOnly: true });
  reply.setCookie(cookieNames.refresh, refresh, { ...scope, httpOnly: true });
  reply.setCookie(cookieNames.persistent, maxAge ? 'yes' : 'no', scope);
}

export function clearLogin(reply: FastifyReply): void {
  for (const name of [cookieNames.access, cookieNames.refresh])
    reply.clearCookie(name, { ...scopeOf(reply), httpOnly: true });
  reply.clearCookie(cookieNames.persistent, scopeOf(reply));
}

/** Browsers say where a request comes from in `Sec-Fetch-Site`, and older ones in `Origin`. Programs say neither. */
export function requireOwnOrigin(request: FastifyRequest): void {
  const [site, origin] = [headerOf(request, 'sec-fetch-site'), headerOf(request, 'origin')];
  const isOwn = site
    ? ['same-origin', 'none'].includes(site)
    : !origin || origin.replace(/^https?:\/\//, '') === request.host;
  if (isOwn) return;
  throw new Refusal(403, 'foreign_origin', {
    ru: 'Запрос пришёл с другого сайта',
    en: 'The request comes from another site',
  });
}

/** Lets the access cookie stand for a bearer: in a customer's call, for a customer's account, from the site's own pages. */
export function acceptingCookies(authorize: RouteParts['authorize']): RouteParts['authorize'] {
  return async (call, request) => {
    const { headers } = request;
    const { access, refresh } = loginIn(request);
    const needsLogin = isForCustomers(call.access) && call.access !== 'public';
    if (!needsLogin || !(access || refresh) || headers.authorization || headers[AS_GUEST_HEADER])
      return authorize(call, request);
    requireOwnOrigin(request);
    if (!access) throw tokenNotValid();
    headers.authorization = `Bearer ${access}`;
    const caller = await authorize(call, request);
    if (isStaffAccount(caller.user)) throw tokenNotValid();
    return caller;
  };
}
