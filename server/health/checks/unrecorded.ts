import { claimsInDoubt } from '../../claims/taking';
import { viewOf } from '../../office/service';
import type { Check, Finding } from '../check';

export const unrecorded: Check = {
  title: { ru: 'Переводы без записи', en: 'Transfers with no record' },
  advice: {
    ru: 'Деньги могли уйти. Сверьтесь с выпиской, затем запишите перевод или выплатите заявку.',
    en: 'The money may have left. Look in the statement, then record the transfer or pay the claim.',
  },
  path: '/desk',
  patienceSeconds: 0,
  calmSeconds: 60,
  async look(service) {
    const troubles: Finding['troubles'] = {};
    for (const { number, email } of await claimsInDoubt(await viewOf(service)))
      troubles[number] = {
        ru: `Заявка № ${number} была в работе у ${email} и осталась без записи.`,
        en: `${email} had claim #${number} and recorded nothing.`,
      };
    return { troubles };
  },
};
