import type { MailFault } from '#shared/mail/calls';

export interface SendFailure {
  fault: MailFault;
  /** The server will never take this letter, whatever the office's settings. */
  permanent: boolean;
  /** The server's own words, if it said any. They may quote the letter, so they stay out of the log. */
  reply?: string;
  /** For the log: the reply's number, or the system's words for what went wrong. */
  cause: string;
}

/** What Nodemailer throws. */
export interface SmtpError extends Error {
  code?: string;
  command?: string;
  response?: string;
  responseCode?: number;
}

/** The status of RFC 3463 without its class: `1.1` in `550 5.1.1 No such user`. */
const STATUS = /^\d{3}[ -]#?[45]\.(\d+\.\d+)\b/;
/** An address that is wrong, or a mailbox that is closed or full. 1.7 and 1.8 are the sender's address. */
const RECIPIENT_STATUS = /^(1\.([0-46]|10)|2\.[12])$/;
const SENDER_STATUS = /^(1\.[78]|4\.5)$/;
/** Servers give these under any status, a recipient's included. */
const SENDER_WORDS =
  /sender|send ?as|not verified|(daily|hourly|sending|submission|outbound|rate)\b.{0,20}(limit|quota)|SubmissionQuota|too many (messages|e?-?mails)/i;
const RELAY_WORDS = /relay|authenticat|rcpthosts/i;

/** A server may put off refusing the office until it has heard the recipient, or the whole letter. */
function refusesOffice({ command, response = '' }: SmtpError): boolean {
  const status = STATUS.exec(response)?.[1] ?? '';
  const words = response.replaceAll(/[^\s@]{1,64}@\S+/g, '');
  if (command === 'MAIL FROM' || SENDER_STATUS.test(status) || SENDER_WORDS.test(words)) return true;
  if (RECIPIENT_STATUS.test(status)) return false;
  // A refusal by policy, before the server has seen the letter, is of who sends it.
  return RELAY_WORDS.test(words) || (command === 'RCPT TO' && status.startsWith('7.'));
}

function faultOf(error: SmtpError): MailFault {
  const { code, command, message, responseCode } = error;
  if (code === 'EAUTH' || code === 'ENOAUTH' || responseCode === 530) return 'login';
  // A failed handshake is reported as a fault of the socket.
  if (code === 'ETLS' || (code === 'ESOCKET' && /ssl|tls|certificate/i.test(message))) return 'tls';
  if (code !== 'EENVELOPE' && code !== 'EMESSAGE') return 'connection';
  if (refusesOffice(error)) return 'sender';
  return code === 'EMESSAGE' || command === 'DATA' ? 'message' : 'recipient';
}

export function failureOf(error: SmtpError): SendFailure {
  const fault = faultOf(error);
  const permanent = (fault === 'recipient' || fault === 'message') && (error.responseCode ?? 0) >= 500;
  const { code, message, response, responseCode } = error;
  return { fault, permanent, reply: response, cause: `${code} ${response ? responseCode : message}` };
}
