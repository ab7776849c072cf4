import type { AddressInfo } from 'node:net';
import type { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { callbackify } from 'node:util';
import PostalMime, { type Email } from 'postal-mime';
import { SMTPServer, type SMTPServerOptions, type SMTPServerSession } from 'smtp-server';

export const SMTP_PASSWORD = 'smtp-secret-7391';

/** A real SMTP server on loopback that asks for a login. Set `refusal` to have it turn letters away. */
export async function listenForMail(options: SMTPServerOptions = {}) {
  const smtp = {
    letters: [] as (Email & { recipients: string[] })[],
    refusal: null as { at: 'recipient' | 'message'; responseCode: number } | null,
  };
  const refusalAt = (at: string, words: string) =>
    smtp.refusal?.at === at ? Object.assign(new Error(words), smtp.refusal) : null;

  async function take(stream: Readable, { envelope }: SMTPServerSession) {
    const letter = await PostalMime.parse(await buffer(stream));
    // Spam filters quote what they did not like.
    const refusal = refusalAt('message', `Spam: ${letter.text?.replace(/\s+/g, ' ')}`);
    if (refusal) throw refusal;

    smtp.letters.push({ ...letter, recipients: envelope.rcptTo.map(({ address }) => address) });
  }

  const server = new SMTPServer({
    disabledCommands: ['STARTTLS'],
    disableReverseLookup: true,
    allowInsecureAuth: true,
    onAuth: ({ username, password }, _, done) =>
      password === SMTP_PASSWORD ? done(null, { user: username }) : done(new Error(`Not ${password}`)),
    onRcptTo: (_, __, done) => done(refusalAt('recipient', 'No such mailbox')),
    onData: callbackify(take),
    ...options,
  });
  // A client that gives up on a handshake is an error to the server.
  server.on('error', () => {});
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));

  const settings = {
    host: '127.0.0.1',
    port: (server.server.address() as AddressInfo).port,
    security: 'none' as const,
    username: 'office',
    password: SMTP_PASSWORD,
    sender: 'office@example.com',
  };
  return Object.assign(smtp, { settings, stop: () => new Promise<void>((resolve) => server.close(resolve)) });
}
