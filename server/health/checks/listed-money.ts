import { viewOf } from '../../office/service';
import type { Check, Finding } from '../check';

const MOST_NAMED = 50;

/** An alert leaves the office, so it names nobody. */
export const listedMoney: Check = {
  title: { ru: 'Стоп-лист', en: 'Block list' },
  advice: {
    ru: 'В обменник попали деньги человека из стоп-листа. Посмотрите, кто это, и решите, что с ними делать.',
    en: 'The office has taken money from somebody on the block list. See who it is, and decide what to do with it.',
  },
  path: '/desk/verifications?state=flags',
  patienceSeconds: 0,
  calmSeconds: 0,
  async look(service) {
    const { db } = await viewOf(service);
    const flags = await db
      .selectFrom('blockFlags')
      .select(['id', 'subject', 'sum'])
      .where('open', '=', true)
      .orderBy('id', 'desc')
      .limit(MOST_NAMED)
      .execute();
    const troubles: Finding['troubles'] = {};
    for (const { id, subject, sum } of flags)
      troubles[id] = subject.startsWith('deal:')
        ? {
            ru: `Клиент в сделке по бланку на ${sum} совпал со стоп-листом.`,
            en: `The customer of a paper deal of ${sum} matches the block list.`,
          }
        : {
            ru: `Отправитель платежа на ${sum} совпал со стоп-листом.`,
            en: `The sender of a payment of ${sum} matches the block list.`,
          };
    return { troubles };
  },
};
