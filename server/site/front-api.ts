import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { calls } from '#shared/api/table';
import { frontCalls } from '#shared/bridge/front-table';
import type { SessionState } from '#shared/bridge/state';
import { gatherCalculator } from '#shared/calculator/init';
import { customerOf } from '#shared/site/account';
import { authenticate } from '../accounts/logins';
import { guestOf, isStaffAccount } from '../http/caller';
import { validate } from '../http/validate';
import { viewOf } from '../office/service';
import { notAuthenticated, Refusal } from '../refusal';
import { unlessRefused } from './ask';
import { sendCompressed } from './compress';
import { clearLogin, keepLogin, loginIn, requireOwnOrigin, type Tokens } from './cookies';
import type { SiteParts } from './parts';

const signedOut: SessionState = { status: 'guest', user: null, persistent: false, canRemember: true };

async function revoke({ ask }: SiteParts, request: FastifyRequest, refresh?: string): Promise<void> {
  if (refresh) await ask('token.blacklist', guestOf(request), { body: { refresh } }).catch(unlessRefused);
}

export async function signOut(parts: SiteParts, reply: FastifyReply): Promise<void> {
  await revoke(parts, reply.request, loginIn(reply.request).refresh);
  clearLogin(reply);
}

async function admit(
  parts: SiteParts,
  reply: FastifyReply,
  tokens: Tokens,
  persistent: boolean,
): Promise<SessionState> {
  const { service, ask } = parts;
  const caller = { ...guestOf(reply.request), ...(await authenticate(service, tokens.access)) };
  if (isStaffAccount(caller.user)) {
    await revoke(parts, reply.request, tokens.refresh);
    throw new Refusal(403, 'staff_account', {
      ru: 'Сайт — для клиентов. Сотрудники входят в приложении.',
      en: 'The site is for customers. Staff sign in through the app.',
    });
  }
  const account = await ask('users.me', caller);
  const { settings } = (await viewOf(service)).office;
  keepLogin(reply, tokens, persistent ? settings.refreshTtlSeconds : undefined);
  return { ...signedOut, status: 'signed_in', user: customerOf(account), persistent };
}

/** The calls that main answers in the app. Tokens go into cookies, and never into a reply. */
export function serveFrontApi(app: FastifyInstance, parts: SiteParts): void {
  const { ask, authorize, prepare } = parts;
  const ownPagesOnly = {
    exposeHeadRoute: false,
    onRequest: async (request: FastifyRequest) => requireOwnOrigin(request),
  };
  const loginBody = frontCalls['/front-api/auth/login'].input.partial({ persistent: true });

  app.post('/front-api/auth/login', ownPagesOnly, async (request, reply) => {
    const { persistent = false, ...body } = validate(loginBody, request.body ?? {});
    const state = await admit(
      parts,
      reply,
      await ask('token.obtain', guestOf(request), { body }),
      persistent,
    );
    await revoke(parts, request, loginIn(request).refresh);
    return state;
  });

  app.post('/front-api/auth/logout', ownPagesOnly, async (_, reply) => {
    await signOut(parts, reply);
    return signedOut;
  });

  app.get('/front-api/auth/refresh', ownPagesOnly, async (request, reply) => {
    const { refresh, flag } = loginIn(request);
    try {
      if (!refresh) throw notAuthenticated();
      const tokens = await ask('token.refresh', guestOf(request), { body: { refresh } });
      return await admit(parts, reply, tokens, flag === 'yes');
    } catch (error) {
      if (error instanceof Refusal && [401, 403].includes(error.status)) clearLogin(reply);
      throw error;
    }
  });

  app.get('/front-api/calculator/init', ownPagesOnly, async (request, reply) => {
    const asked = validate(frontCalls['/front-api/calculator/init'].input, request.query);
    const guest = guestOf(request);
    // The calculator is for guests too, so a login that has ended is no reason to refuse.
    const caller = await authorize(calls['calculator.course'], request).catch(unlessRefused);
    await prepare();
    const calculator = await gatherCalculator(
      {
        read: (name) => ask(name, guest),
        withOwnRate: async (pair) =>
          (caller && (await ask('calculator.course', caller, { params: pair }).catch(unlessRefused))) ?? pair,
      },
      asked,
    );
    return sendCompressed(reply.type('application/json; charset=utf-8'), JSON.stringify(calculator));
  });
}
