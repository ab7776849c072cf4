import type { LetterText, MailFault } from '#shared/mail/calls';
import { layOut } from './layout';
import type { MailServerRow } from './tables';

const CONNECT_TIMEOUT_MS = 8000;
const SILENCE_TIMEOUT_MS = 15_000;

export interface SendFailure {
  fault: MailFault;
  /** The server will never take this letter, whatever the office's settings. */
  permanent: boolean;
  /** The server's own words, which may quote the letter. */
  words: string;
}

interface SmtpError extends Error {
  code?: string;
  command?: string;
  responseCode?: number;
}

function faultOf({ code, command, message, responseCode }: SmtpError): MailFault {
  if (code === 'EAUTH' || code === 'ENOAUTH' || responseCode === 530) return 'login';
  // A failed handshake is reported as a fault of the socket.
  if (code === 'ETLS' || (code === 'ESOCKET' && /ssl|tls|certificate/i.test(message))) return 'tls';
  if (code === 'EENVELOPE') return command === 'MAIL FROM' ? 'sender' : 'recipient';
  return code === 'EMESSAGE' ? 'message' : 'connection';
}

/** Resolves with null once the server has taken the letter. */
export async function sendBySmtp(
  { host, port, security, username, password, sender }: MailServerRow,
  officeName: string,
  to: string,
  text: LetterText,
): Promise<SendFailure | null> {
  const { createTransport } = await import('nodemailer');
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
      from: { name: officeName, address: sender },
      to: { name: '', address: to },
      headers: { 'Auto-Submitted': 'auto-generated' },
      ...layOut(text, officeName),
    });
    return null;
  } catch (thrown) {
    const error = thrown as SmtpError;
    const fault = faultOf(error);
    const permanent = (fault === 'recipient' || fault === 'message') && (error.responseCode ?? 0) >= 500;
    return { fault, permanent, words: error.message };
  }
}
