import type { LetterText } from '#shared/mail/calls';
import { trustSystemCertificates } from '../certificates';
import { layOut, type Stationery } from './layout';
import { failureOf, type SendFailure, type SmtpError } from './smtp-failure';
import type { MailServerRow } from './tables';

const CONNECT_TIMEOUT_MS = 8000;
const SILENCE_TIMEOUT_MS = 15_000;
/** A server that is never silent for long can still take for ever. */
const LETTER_TIMEOUT_MS = 60_000;

interface Patience {
  timeoutMs?: number;
  signal?: AbortSignal;
}

/** Resolves with null once the server has taken the letter. */
export async function sendBySmtp(
  { host, port, security, username, password, sender }: MailServerRow,
  stationery: Stationery,
  to: string,
  text: LetterText,
  { timeoutMs = LETTER_TIMEOUT_MS, signal }: Patience = {},
): Promise<SendFailure | null> {
  const { createTransport } = await import('nodemailer');
  if (security !== 'none') trustSystemCertificates();
  const overdue = AbortSignal.timeout(timeoutMs);
  const transport = createTransport({
    host,
    port,
    secure: security === 'tls',
    requireTLS: security === 'starttls',
    ignoreTLS: security === 'none',
    auth: username ? { user: username, pass: password } : undefined,
    dnsTimeout: CONNECT_TIMEOUT_MS,
    connectionTimeout: CONNECT_TIMEOUT_MS,
    greetingTimeout: CONNECT_TIMEOUT_MS,
    socketTimeout: SILENCE_TIMEOUT_MS,
  });
  try {
    await transport.sendMail({
      from: { name: stationery.name, address: sender },
      to: { name: '', address: to },
      headers: { 'Auto-Submitted': 'auto-generated' },
      ...layOut(text, stationery),
      signal: AbortSignal.any(signal ? [overdue, signal] : [overdue]),
    });
    return null;
  } catch (error) {
    if (!overdue.aborted) return failureOf(error as SmtpError);
    return { fault: 'connection', permanent: false, cause: `Not finished within ${timeoutMs / 1000} s` };
  }
}
