import { maskAccount } from '#shared/requisites/mask';
import { accountsOf, onlyAccountOf } from '../../catalogue/money-accounts';
import { moneyAccount } from '../../ledger/accounts';
import { viewOf } from '../../office/service';
import type { View } from '../../office/transact';
import { hasRoom } from '../../reserves/room';
import type { Check, Finding } from '../check';

/** A currency with no account for taking is flagged among the currencies, and not here. */
async function isFull(view: View, currency: string, smallestClaim: bigint): Promise<boolean> {
  const taking = accountsOf(view.office, currency).filter(({ enabled }) => enabled);
  for (const account of taking)
    if (!account.frozen && (await hasRoom(view, account, smallestClaim || 1n))) return false;
  return taking.length > 0;
}

export const accountRoom: Check = {
  title: { ru: 'Лимиты счетов', en: 'Room on accounts' },
  advice: {
    ru: 'Добавьте счёт, разморозьте его или поднимите лимит. До тех пор заявки из этой валюты не принимаются.',
    en: 'Add an account, unfreeze one or raise a limit. Until then, no claim from this currency is taken.',
  },
  path: '/office/money-accounts',
  patienceSeconds: 0,
  // Lapsed claims free a little room again and again.
  calmSeconds: 1800,
  async look(service) {
    const view = await viewOf(service);
    const given = await view.db
      .selectFrom('directions')
      .select(({ fn }) => ['from', fn.min('min').as('smallest')])
      .where('enabled', '=', true)
      .groupBy('from')
      .execute();
    const troubles: Finding['troubles'] = {};
    for (const { from, smallest } of given) {
      if (!(await isFull(view, from, smallest))) continue;
      troubles[from] = {
        ru: `Ни один счёт ${from} не может принять новую заявку.`,
        en: `No ${from} account has room for a new claim.`,
      };
    }
    return { troubles };
  },
};

export const accountBalances: Check = {
  title: { ru: 'Остатки счетов', en: 'Balances of accounts' },
  advice: {
    ru: 'Просмотрите проводки счёта: не записан перевод на него, выплата записана не с того счёта или резерв ещё не разнесён.',
    en: "Go through the account's entries: a transfer to it is missing, a payout names the wrong account, or the reserve is yet to be shared out.",
  },
  path: '/office/money-accounts',
  patienceSeconds: 600,
  calmSeconds: 300,
  async look(service) {
    const { db, office } = await viewOf(service);
    const negative = await db.selectFrom('balances').select('account').where('amount', '<', 0n).execute();
    const overdrawn = new Set(negative.map(({ account }) => account));
    const troubles: Finding['troubles'] = {};
    for (const { id, currency, account } of office.moneyAccounts) {
      // An only account below zero is an overdrawn reserve, which has its own check.
      if (!overdrawn.has(moneyAccount(id)) || onlyAccountOf(office, currency)) continue;
      const name = `${currency} ${maskAccount(account)}`;
      troubles[id] = { ru: `Счёт ${name} по учёту в минусе.`, en: `By the books, ${name} is below zero.` };
    }
    return { troubles };
  },
};
