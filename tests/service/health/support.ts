import { onTestFinished } from 'vitest';
import { jobs } from '#server/wiring/jobs';
import { leaveReserve } from '../support/directions';
import { openOffice, type TestOffice } from '../support/office';
import { listenForMail } from '../support/smtp';
import { GROUP, listenAsTelegram } from '../support/telegram';

export const inEnglish = (office: TestOffice) => office.manager.with({ 'accept-language': 'en' });

export async function checkOf(office: TestOffice, name: string) {
  return (await inEnglish(office).call('office.health')).checks.find((check) => check.name === name)!;
}

export async function overdraw(office: TestOffice, currency = 'ETH') {
  await leaveReserve(office, currency, '0');
  await office.manager.call('office.book', { body: { kind: 'payout_fee', paid: { currency, amount: '1' } } });
}

export function topUp(office: TestOffice, currency = 'ETH') {
  return office.manager.call('office.adjustReserve', {
    params: { currency },
    body: { amount: '2', reason: 'Top-up' },
  });
}

/** The demo, with alerts going to a mail server and a chat on loopback. */
export async function watchedOffice(options?: Parameters<typeof openOffice>[0]) {
  const [office, smtp, telegram] = [
    await openOffice(options),
    await listenForMail(),
    await listenAsTelegram(),
  ];
  onTestFinished(smtp.stop);
  onTestFinished(telegram.stop);
  await office.manager.call('office.setMailServer', { body: smtp.settings });
  await office.manager.call('office.setTelegramBot', { body: telegram.settings });
  await inEnglish(office).call('office.setTelegramChat', { body: { chat: String(GROUP.id) } });

  /** Lets time pass, runs one round, and returns what the chat got in it. */
  async function round(seconds = 30) {
    office.pass(seconds);
    await jobs.health.run(office.service);
    return telegram.messages.splice(0).map(({ text }) => text);
  }
  return { office, smtp, telegram, round };
}
