import { maskAccount } from '#shared/requisites/mask';
import { findMoneyAccount } from '../../catalogue/money-accounts';
import { viewOf } from '../../office/service';
import { readOverdue } from '../../payments/reconciling/open-items';
import type { Check, Finding } from '../check';

export const unreconciled: Check = {
  title: { ru: 'Сверка счетов', en: 'Reconciling' },
  advice: {
    ru: 'Откройте счёт. Запись свяжите с платежом, аннулируйте или примите, указав причину. Ушедшие деньги разберите в «Платежах».',
    en: 'Open the account. Tie a record to its line, void it, or accept it with a reason. Explain money that left under Payments.',
  },
  path: '/office/money-accounts',
  // Whoever has imported a statement is still going through it.
  patienceSeconds: 600,
  calmSeconds: 0,
  async look(service) {
    const view = await viewOf(service);
    const troubles: Finding['troubles'] = {};
    for (const [id, { neverSeen, leftUnbooked }] of await readOverdue(view)) {
      const { currency, account } = findMoneyAccount(view.office, id);
      const name = `${currency} ${maskAccount(account)}`;
      if (neverSeen > 0)
        troubles[`${id} unseen`] = {
          ru: `${name}: записей, которых банк или сеть так и не показали: ${neverSeen}.`,
          en: `${name}: records that the bank or the chain has never shown: ${neverSeen}.`,
        };
      if (leftUnbooked > 0)
        troubles[`${id} left`] = {
          ru: `${name}: списаний без выплаты или другой записи: ${leftUnbooked}.`,
          en: `${name}: lines of money that left with no payout or other record: ${leftUnbooked}.`,
        };
    }
    return { troubles };
  },
};
