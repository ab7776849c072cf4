import type { FastifyRequest } from 'fastify';
import ipaddr from 'ipaddr.js';
import type { StaffRole } from '#shared/accounts/token-calls';
import type { Language } from '#shared/i18n/language';
import type { Time } from '../clock';

export interface User {
  id: number;
  email: string;
  activated: boolean;
  staff: StaffRole | null;
}

export interface Login {
  id: string;
  accessExpiresAt: Time;
}

export interface Caller {
  /** Null for a guest, and in every `public` call. */
  user: User | null;
  login: Login | null;
  /** What limits count by: an IPv4 address, or an IPv6 network. */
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

/** One subscriber has a whole /64 of IPv6, and could take a fresh address for each request. */
function subscriberOf(ip: string): string {
  if (!ip.includes(':') || !ipaddr.isValid(ip)) return ip;
  const address = ipaddr.process(ip);
  if (address.kind() === 'ipv4' || address.range() === 'loopback') return address.toString();
  return `${ipaddr.IPv6.networkAddressFromCIDR(`${ip}/64`).toString()}/64`;
}

export function guestOf(request: FastifyRequest): Caller {
  return {
    user: null,
    login: null,
    address: subscriberOf(request.ip ?? ''),
    device: request.headers['user-agent']?.slice(0, 200) ?? '',
    language: languageOf(request),
    claimSecret: headerOf(request, 'x-claim-secret'),
    chatSecret: headerOf(request, 'x-chat-secret'),
    idempotencyKey: headerOf(request, 'idempotency-key'),
  };
}
