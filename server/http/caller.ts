import type { FastifyRequest } from 'fastify';
import type { Language } from '#shared/i18n/language';
import type { Login, User } from '../accounts/logins';

export interface Caller {
  /** Null for a guest, and in every `public` call. */
  user: User | null;
  login: Login | null;
  address: string;
  device: string;
  language: Language;
  claimSecret: string | undefined;
  chatSecret: string | undefined;
  idempotencyKey: string | undefined;
}

export function headerOf(request: FastifyRequest, name: string): string | undefined {
  const value = request.headers[name];
  return typeof value === 'string' ? value : undefined;
}

export function languageOf(request: FastifyRequest): Language {
  return request.headers['accept-language']?.toLowerCase().startsWith('ru') ? 'ru' : 'en';
}

export function guestOf(request: FastifyRequest): Caller {
  return {
    user: null,
    login: null,
    address: request.ip,
    device: request.headers['user-agent']?.slice(0, 200) ?? '',
    language: languageOf(request),
    claimSecret: headerOf(request, 'x-claim-secret'),
    chatSecret: headerOf(request, 'x-chat-secret'),
    idempotencyKey: headerOf(request, 'idempotency-key'),
  };
}
