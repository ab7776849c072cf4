import type { Handlers } from '../http/handler';
import { guardingRelief } from '../rates/guards/guards';
import { changeBaseCurrency, changeSettings } from './settings';

export const settingsHandlers = {
  'office.settings': async ({ view }) => view.office.settings,
  'office.changeSettings': ({ service, query, body, user }) =>
    service.transact((tx) =>
      guardingRelief(tx, { ...query, tiers: body.tiers }, () => changeSettings(tx, body, user.id)),
    ),
  'office.changeBaseCurrency': ({ service, body, user }) =>
    service.transact((tx) => changeBaseCurrency(tx, body.asset, user.id)).then(() => ({})),
} satisfies Handlers;
