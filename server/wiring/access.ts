import type { FastifyRequest } from 'fastify';
import { may } from '#shared/accounts/permissions';
import type { Call } from '#shared/api/call';
import { claimParams } from '#shared/claims/schemas';
import { requireEnrolment } from '../accounts/enrolment';
import { authenticate } from '../accounts/logins';
import { findClaim } from '../claims/find';
import { owns } from '../claims/ownership';
import { guestOf, type Caller } from '../http/caller';
import { validate } from '../http/validate';
import type { Service } from '../office/service';
import { admitKey, isApiKey } from '../payments/keys';
import { forbidden, notAuthenticated } from '../refusal';

function bearerOf(request: FastifyRequest): string | undefined {
  return /^Bearer +(.+)$/i.exec(request.headers.authorization ?? '')?.[1];
}

async function identify(service: Service, request: FastifyRequest): Promise<Caller> {
  const bearer = bearerOf(request);
  return { ...guestOf(request), ...(bearer && (await authenticate(service, bearer))) };
}

/** Who is calling, provided that they may. */
export async function authorize(service: Service, call: Call, request: FastifyRequest): Promise<Caller> {
  const { access, fullerForStaff, takesApiKey } = call;
  const bearer = bearerOf(request);
  if (takesApiKey && bearer && isApiKey(bearer))
    return { ...guestOf(request), apiKey: await admitKey(service, bearer) };
  if (fullerForStaff) return identify(service, request).catch(() => guestOf(request));
  if (access === 'public') return guestOf(request);
  const caller = await identify(service, request);
  if (access === 'visitor') return caller;

  if (access === 'owner') {
    if (!caller.user && !caller.claimSecret) throw notAuthenticated();
    const claim = await findClaim(service.database.reader, validate(claimParams, request.params).uuid);
    if (!owns(service.installation, caller, claim))
      throw forbidden({ ru: 'Это чужая заявка', en: "This is someone else's claim" });
    return caller;
  }

  if (!caller.user) throw notAuthenticated();
  requireEnrolment(caller.user, call);
  if (access !== 'user' && !may(caller.user, access)) throw forbidden();
  return caller;
}
