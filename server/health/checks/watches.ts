import { maskAccount } from '#shared/requisites/mask';
import { viewOf } from '../../office/service';
import { accountOf, troubleOf } from '../../payments/chains/watches';
import type { Check, Finding } from '../check';

export const watches: Check = {
  title: { ru: 'Наблюдение за блокчейнами', en: 'Chain watchers' },
  advice: {
    ru: 'Откройте счёт и проверьте его провайдера. Пропущенные блоки будут дочитаны, а срочный платёж можно записать вручную.',
    en: 'Open the account and check its provider. Missed blocks will be read later, and an urgent payment can be recorded by hand.',
  },
  path: '/office/money-accounts',
  patienceSeconds: 300,
  calmSeconds: 900,
  async look(service) {
    const view = await viewOf(service);
    const all = await view.db.selectFrom('watches').selectAll().orderBy('accountId').execute();
    if (all.length === 0) return 'off';
    const troubles: Finding['troubles'] = {};
    for (const watch of all) {
      const trouble = await troubleOf(view, watch);
      if (!trouble) continue;
      const { account, currency } = accountOf(view, watch.accountId);
      troubles[watch.accountId] = {
        ru: `${currency.name}, ${maskAccount(account)}: ${trouble.ru}`,
        en: `${currency.nameEn}, ${maskAccount(account)}: ${trouble.en}`,
      };
    }
    // That of the watcher which has gone longest without one.
    const [lastSuccessAt = null] = all.flatMap(({ lookedAt }) => lookedAt ?? []).sort();
    return { troubles, lastSuccessAt };
  },
};
