import type { z } from 'zod';
import type { Permission } from '../accounts/permissions';

export const API_BASE = '/api/v1';

/**
 * Who may make a call.
 * - `public`: anyone; a bearer is ignored.
 * - `visitor`: anyone; a bearer or claim secret, if sent, shapes the answer.
 * - `owner`: the owner of the claim `{uuid}`, by bearer or `X-Claim-Secret`.
 * - `user`: a signed-in account.
 * - a permission: staff who have it.
 */
export type Access = 'public' | 'visitor' | 'owner' | 'user' | Permission;

export interface Call {
  method: 'GET' | 'POST' | 'PUT' | 'PATCH' | 'DELETE';
  /** Below `API_BASE`, with `{name}` for each of `params`. */
  path: string;
  summary: string;
  access: Access;
  /** A `public` call that tells staff more. A bearer that does not hold is ignored. */
  fullerForStaff?: true;
  /** An API key may make the call too, as its bearer. */
  takesApiKey?: true;
  /** A step of setting up a second factor, so it is open to staff who owe one. */
  enrols?: true;
  params?: z.ZodObject;
  query?: z.ZodObject;
  body?: z.ZodType;
  reply: z.ZodType;
  /** 200 unless given. */
  status?: 201;
  /**
   * JSON both ways unless given. An `upload` sends a file's bytes as the body, a `file` answers with
   * bytes, and `events` answers with server-sent events whose data is `reply`.
   */
  kind?: 'upload' | 'file' | 'events';
  /** The most that the body may weigh, where the default is too little. */
  maxBytes?: number;
  /** The call runs a task, so it may take minutes. Its query includes `taskQuery`. */
  heavy?: true;
  /** The call runs in one transaction, and its answer is replayed for the same `Idempotency-Key`. */
  idempotency?: 'required' | 'optional';
  /** Not let through the bridge: the call carries tokens, or main makes it for its own ends. */
  mainOnly?: true;
}

/** Checks a feature's calls while keeping their exact types. */
export function defineCalls<const T extends Record<string, Call>>(calls: T): T {
  return calls;
}

export function fillPath(path: string, params: Record<string, unknown> = {}): string {
  return path.replace(/\{(\w+)\}/g, (_, name: string) => encodeURIComponent(String(params[name])));
}
