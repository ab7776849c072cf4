import { once } from 'node:events';
import { createServer, type AddressInfo, type Socket } from 'node:net';
import { createInterface } from 'node:readline';
import { expect, onTestFinished, test, vi } from 'vitest';
import { sendBySmtp } from '#server/mail/smtp';
import type { MailServerRow } from '#server/mail/tables';
import { signUp } from '../support/accounts';
import { openOffice } from '../support/office';

const TEXT = { subject: 'Subject', paragraphs: ['Text'] };

async function mailServer(talk: (socket: Socket) => void) {
  const server = createServer((socket) => talk(socket.on('error', () => {})));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());
  const { port } = server.address() as AddressInfo;
  const login = { username: '', password: '' };
  return {
    host: '127.0.0.1',
    port,
    security: 'none',
    ...login,
    sender: 'office@example.com',
  } as MailServerRow;
}

/** Agrees to everything, but for one line. */
const refusing = (at: string, reply: string) => (socket: Socket) => {
  let inLetter = false;
  socket.write('220 ready\r\n');
  createInterface(socket).on('line', (line) => {
    if (inLetter && line !== '.') return;
    inLetter = line === 'DATA';
    socket.write(`${line.startsWith(at) ? reply : inLetter ? '354 go on' : '250 ok'}\r\n`);
  });
};

/** Is never silent, and never ends its answer. */
function dripping(socket: Socket) {
  socket.resume().write('220 ready\r\n');
  const drip = setInterval(() => socket.write('250-one moment\r\n'), 50);
  socket.on('close', () => clearInterval(drip));
}

test.each([
  ['RCPT', '554 5.7.1 <anna@example.com>: Relay access denied', 'sender'],
  ['RCPT', '550 relay not permitted', 'sender'],
  ['RCPT', '554 5.7.1 <unknown[192.0.2.1]>: Client host rejected: Access denied', 'sender'],
  ['RCPT', '553 5.7.1 <office@example.com>: Sender address rejected: not owned by user', 'sender'],
  ['RCPT', '550 5.1.0 <office@example.com>: Sender address rejected: User unknown', 'sender'],
  ['MAIL', '550 No', 'sender'],
  ['DATA', '550 5.4.5 Daily user sending limit exceeded', 'sender'],
  ['.', '550 Daily message quota exceeded', 'sender'],
  ['.', '554 5.2.0 STOREDRV.Submission.Exception:SendAsDeniedException', 'sender'],
  ['RCPT', '550 5.1.1 <anna@example.com>: User unknown in relay recipient table', 'recipient'],
  ['RCPT', '550 <sender@relay.example.com> No such mailbox', 'recipient'],
  ['RCPT', '552 5.2.2 Mailbox is over quota', 'recipient'],
  ['.', '554 5.7.1 Message rejected under suspicion of SPAM', 'message'],
])('at %s, "%s" is a fault of the %s', async (at, reply, fault) => {
  const failure = await sendBySmtp(
    await mailServer(refusing(at, reply)),
    { name: 'Obmen' },
    'anna@example.com',
    TEXT,
  );
  expect(failure).toMatchObject({ fault, permanent: fault !== 'sender' });
});

test('a server that never ends its answer is given up on, and the letter can go later', async () => {
  const failure = await sendBySmtp(await mailServer(dripping), { name: 'Obmen' }, 'anna@example.com', TEXT, {
    timeoutMs: 500,
  });
  expect(failure).toEqual({ fault: 'connection', permanent: false, cause: 'Not finished within 0.5 s' });
});

test('nor does it hold up a stop', async () => {
  const office = await openOffice();
  const called = vi.fn(dripping);
  await office.manager.call('office.setMailServer', { body: await mailServer(called) });
  await signUp(office);
  await office.stop();
  office.scheduled = true;
  await office.start();
  await vi.waitUntil(() => called.mock.calls.length, { timeout: 20_000 });

  office.scheduled = false;
  await office.restart();
  const { results } = await office.manager.call('office.outbox');
  expect(results).toContainEqual(expect.objectContaining({ state: 'waiting', fault: 'connection' }));
}, 45_000);
