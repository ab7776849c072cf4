import type { FastifyRequest } from 'fastify';
import type { StaffRole } from '#shared/accounts/permissions';
import type { Language } from '#shared/i18n/language';
import type { ApiKey } from '#shared/payments/key-calls';
import type { Time } from '../clock';
import { subscriberOf } from './subscriber';

export interface User {
  id: number;
  email: string;
  activated: boolean;
  staff: StaffRole | null;
  branchIds: number[];
  /** The role of someone who owes the office a second factor. Until they set one up, `staff` is null. */
  withheldRole?: StaffRole;
}

/** Whether the account is one of the staff's, with its role in force or withheld. */
export function isStaffAccount(user: User | null): boolean {
  return Boolean(user?.staff ?? user?.withheldRole);
}

export interface Login {
  id: string;
  accessExpiresAt: Time;
}

export interface Caller {
  /** Null for a guest, and in a `public` call that is not `fullerForStaff`. */
  user: User | null;
  login: Login | null;
  /** Set, with no `user`, when a program makes a call that `takesApiKey`. */
  apiKey?: ApiKey & { madeBy: number | null };
  /** What limits count by: an IPv4 address, or an IPv6 network. */
  address: string;
  device: string;
  /** What an earlier sign-in left on the device. */
  deviceMark: string | undefined;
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
    address: subscriberOf(request.ip, request.socket.remoteAddress),
    device: request.headers['user-agent']?.slice(0, 200) ?? '',
    deviceMark: headerOf(request, 'x-device-mark'),
    language: languageOf(request),
    claimSecret: headerOf(request, 'x-claim-secret'),
    chatSecret: headerOf(request, 'x-chat-secret'),
    idempotencyKey: headerOf(request, 'idempotency-key'),
  };
}
