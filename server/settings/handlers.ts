import type { Handlers } from '../http/handler';
import { requireShown } from '../office/shown';
import { guardingRelief } from '../rates/guards/guards';
import { changeSafeguards } from './safeguards';
import { changeBaseCurrency, changeSettings } from './settings';

export const settingsHandlers = {
  'office.settings': async ({ view }) => view.office.settings,
  'office.changeSettings': ({ service, query, body: { shown, ...changes }, user }) =>
    service.transact(async (tx) => {
      requireShown(shown, tx.office.settings, Object.keys(changes));
      await changeSafeguards(tx, changes, user.id);
      return guardingRelief(tx, { ...query, tiers: changes.tiers }, () =>
        changeSettings(tx, changes, user.id),
      );
    }),
  'office.changeBaseCurrency': ({ service, body, user }) =>
    service.transact((tx) => changeBaseCurrency(tx, body.asset, user.id)).then(() => ({})),
} satisfies Handlers;
