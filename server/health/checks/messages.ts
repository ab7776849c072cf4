import { mailFaults } from '#shared/mail/faults';
import { readMailServer } from '../../mail/mail-server';
import { TEST_LETTER } from '../../mail/test-letter';
import { readRoutine } from '../../office/routine';
import { MAILTO } from '../addresses';
import { findingOf, type Check, type Finding } from '../check';
import { officeJournal } from '../journal';
import { readBot, TELEGRAM } from '../telegram/bot';

export const mail: Check = {
  title: { ru: 'Почта', en: 'Mail' },
  advice: {
    ru: 'Проверьте настройки почтового сервера и отправьте пробное письмо. Письма ждут в очереди и уйдут сами.',
    en: "Check the mail server's settings, and send a test letter. Letters wait in the outbox, and will go by themselves.",
  },
  path: '/office/mail',
  patienceSeconds: 600,
  calmSeconds: 600,
  medium: 'mail',
  async look(service): Promise<Finding | 'off'> {
    const { reader } = service.database;
    if (!(await readMailServer(reader, service.key))) return 'off';
    const letters = reader.selectFrom('letters').select(['createdAt', 'fault']).limit(1);
    const sent = await letters.where('state', '=', 'sent').orderBy('id', 'desc').executeTakeFirst();
    // One customer's full mailbox is not the office's trouble.
    const stuck = await letters
      .where('dueAt', 'is not', null)
      .where('fault', 'not in', ['recipient', 'message'])
      .executeTakeFirst();
    const { deliveries } = await officeJournal(service).read();
    const alert = Object.entries(deliveries).find(([key, { failure }]) => key.startsWith(MAILTO) && failure);
    const reason = stuck?.fault ? mailFaults[stuck.fault] : alert?.[1].failure;
    const tested = await readRoutine(reader, TEST_LETTER);
    const successes = [sent?.createdAt, tested.succeededAt].flatMap((at) => at ?? []);
    return {
      lastSuccessAt: successes.sort().at(-1) ?? null,
      troubles: reason ? { failure: { ru: `${reason.ru}.`, en: `${reason.en}.` } } : {},
    };
  },
};

export const telegram: Check = {
  title: { ru: 'Оповещения в Telegram', en: 'Telegram alerts' },
  advice: {
    ru: 'Проверьте, что бот есть в чате и его токен действует, затем отправьте проверочное сообщение.',
    en: 'Check that the bot is in the chat and its token is valid, then send a test message.',
  },
  patienceSeconds: 600,
  calmSeconds: 900,
  medium: 'telegram',
  async look({ database: { reader }, key }) {
    return (await readBot(reader, key))?.chat ? findingOf(await readRoutine(reader, TELEGRAM)) : 'off';
  },
};
