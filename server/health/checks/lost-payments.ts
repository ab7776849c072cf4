import { amountText } from '../../catalogue/currencies';
import { viewOf } from '../../office/service';
import { currencyOfLine } from '../../payments/reading';
import type { Check, Finding } from '../check';

const MOST_NAMED = 50;

export const lostPayments: Check = {
  title: { ru: 'Учтённые платежи', en: 'Booked payments' },
  advice: {
    ru: 'В учёте есть деньги, которых сеть или банк больше не показывают. Проверьте платёж, затем отмените запись или оставьте её.',
    en: 'The books count money that the chain or the bank no longer shows. Check the payment, then undo its record or keep it.',
  },
  path: '/desk/payments',
  patienceSeconds: 0,
  calmSeconds: 0,
  async look(service) {
    const { db, office } = await viewOf(service);
    const lines = await db
      .selectFrom('paymentLines')
      .selectAll()
      .where('alarm', 'is not', null)
      .limit(MOST_NAMED)
      .execute();
    const troubles: Finding['troubles'] = {};
    for (const line of lines) {
      const sum = amountText(line.amount, currencyOfLine(office, line));
      const [ru, en] = line.claimNumber
        ? [` по заявке № ${line.claimNumber}`, ` on claim #${line.claimNumber}`]
        : ['', ''];
      troubles[line.id] =
        line.alarm === 'dropped'
          ? {
              ru: `Учтённый платёж на ${sum}${ru} пропал из сети.`,
              en: `A booked payment of ${sum}${en} is gone from the chain.`,
            }
          : {
              ru: `Учтённый платёж${ru} изменился: теперь это ${sum}.`,
              en: `A booked payment${en} has changed: it is now ${sum}.`,
            };
    }
    return { troubles };
  },
};
