import { z } from 'zod';
import { defineCalls } from '../api/call';
import {
  email,
  empty,
  exactLine,
  id,
  idParam,
  line,
  pageOf,
  pageQuery,
  saying,
  time,
  shown,
} from '../api/fields';

const accountLetterKind = z.enum(['activation', 'restore', 'already_registered', 'password_changed']);
export type AccountLetterKind = z.infer<typeof accountLetterKind> | keyof typeof factorLetters;

/** The letters about a second factor, each with the `kind` under which the outbox lists it. */
const factorLetters = { factor_on: 'password_changed', factor_off: 'password_changed' } as const;

/** Named after the status that the claim took. */
const statusLetterKind = z.enum([
  'awaiting_payment',
  'needs_decision',
  'verification',
  'completed',
  'expired',
  'cancelled',
  'refunded',
  'reversed',
]);

/** The letters that a status alone does not name, each with the `kind` under which the outbox lists it. */
const situationLetters = {
  bounced: 'needs_decision',
  collect: 'needs_decision',
  refund_unaddressed: 'needs_decision',
  refund_in_cash: 'needs_decision',
  surplus: 'needs_decision',
  surplus_returned: 'refunded',
} as const;
export type ClaimLetterKind = z.infer<typeof statusLetterKind> | keyof typeof situationLetters;

export const listedUnder = { ...factorLetters, ...situationLetters };

const host = line(253)
  .toLowerCase()
  .min(1)
  .refine(
    (value) => [z.hostname(), z.ipv6()].some((form) => form.safeParse(value).success),
    saying(
      'Нужно только имя сервера, например smtp.example.com',
      "Give the server's name alone, such as smtp.example.com",
    ),
  );

const mailServer = z.object({
  host,
  port: z.int().min(1).max(65_535),
  security: z.enum(['tls', 'starttls', 'none']),
  /** Empty for a server that asks for no login. */
  username: line(254),
  sender: email,
});
export type MailServer = z.infer<typeof mailServer>;

/** The password may be left out while the server and the user name stay the same. */
const mailServerChange = mailServer.extend({ password: exactLine(1024).optional(), shown });
export type MailServerChange = z.infer<typeof mailServerChange>;

const outboxLetter = z.object({
  id,
  kind: z.enum([...accountLetterKind.options, ...statusLetterKind.options, 'directions_paused']),
  /** Which letter it is, where `kind` is only the nearest. More may be added. */
  exactKind: z.string(),
  recipient: z.string(),
  claimNumber: id.nullable(),
  state: z.enum(['waiting', 'sending', 'sent', 'failed']),
  attempts: z.int(),
  /** Why the last attempt failed. */
  fault: z.enum(['connection', 'tls', 'login', 'sender', 'recipient', 'message']).nullable(),
  createdAt: time,
  /** When it is tried next. */
  dueAt: time.nullable(),
});
export type OutboxLetter = z.infer<typeof outboxLetter>;
export type MailFault = NonNullable<OutboxLetter['fault']>;

const letterText = z.object({
  subject: z.string(),
  paragraphs: z.array(z.string()),
  code: z.string().optional(),
  /** A page of the app. */
  link: z.object({ label: z.string(), path: z.string() }).optional(),
});
export type LetterText = z.infer<typeof letterText>;

const shownServer = z.object({ server: mailServer.nullable() });

export const mailCalls = defineCalls({
  'mail.status': {
    method: 'GET',
    path: '/mail/',
    summary: 'Whether the office has a mail server to send its letters through',
    access: 'public',
    reply: z.object({ sends: z.boolean() }),
  },
  'mail.demoMailbox': {
    method: 'GET',
    path: '/demo/mailbox/',
    summary: "The demo's letters, to whomever they are addressed; 404 in a real office",
    access: 'public',
    query: pageQuery,
    reply: pageOf(letterText.extend({ id, recipient: z.string(), createdAt: time })),
  },
  'office.mailServer': {
    method: 'GET',
    path: '/office/mail/server/',
    summary: 'The SMTP server, without its password',
    access: 'manage-office',
    reply: shownServer,
  },
  'office.setMailServer': {
    method: 'PUT',
    path: '/office/mail/server/',
    summary: 'Set the SMTP server',
    access: 'manage-office',
    body: mailServerChange,
    reply: shownServer,
  },
  'office.removeMailServer': {
    method: 'DELETE',
    path: '/office/mail/server/',
    summary: 'Forget the SMTP server; letters wait in the outbox',
    access: 'manage-office',
    reply: shownServer,
  },
  'office.sendTestLetter': {
    method: 'POST',
    path: '/office/mail/test/',
    summary: 'Send a test letter at once; a failure is 502 mail_failed',
    access: 'manage-office',
    body: z.object({ to: email }),
    reply: empty,
  },
  'office.outbox': {
    method: 'GET',
    path: '/office/mail/outbox/',
    summary: 'What became of each letter, without its text',
    access: 'manage-office',
    query: pageQuery.extend({ state: outboxLetter.shape.state.optional() }),
    reply: pageOf(outboxLetter),
  },
  'office.retryLetter': {
    method: 'POST',
    path: '/office/mail/outbox/{id}/retry/',
    summary: 'Try an unsent letter again now',
    access: 'manage-office',
    params: z.object({ id: idParam }),
    reply: empty,
  },
});
