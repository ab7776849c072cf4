import type { Localized } from '#shared/i18n/language';
import { setArchived, working } from '../catalogue/archived';
import { findBranch, requireAnotherBranch } from '../catalogue/branches';
import { currencyOf } from '../catalogue/currencies';
import { findTill } from '../catalogue/tills';
import type { Handlers } from '../http/handler';
import type { Tx } from '../office/transact';
import { readDirections, saveDirections } from '../rates/direction-store';
import { dropAssetPrices, dropBranchPrices } from '../rates/price-list/archiving';
import { conflict } from '../refusal';
import { remainsOfBranch, remainsOfCurrency, remainsOfTill } from './remains';

function requireNothingLeft(remains: Localized[]): void {
  if (remains.length === 0) return;
  throw conflict('in_use', {
    ru: `В архив пока нельзя. Остались ${remains.map(({ ru }) => ru).join('; ')}.`,
    en: `This cannot be archived yet, because of ${remains.map(({ en }) => en).join('; ')}.`,
  });
}

/** They stay off when the currency is brought back, since their rates will be old by then. */
async function turnOffDirections(tx: Tx, code: string): Promise<void> {
  const own = (await readDirections(tx)).filter(
    ({ from, to, enabled }) => enabled && (from === code || to === code),
  );
  await saveDirections(
    tx,
    own.map((before) => ({ before, after: { ...before, enabled: false, updatedAt: tx.now } })),
  );
}

async function archiveCurrency(tx: Tx, code: string, archived: boolean, actorId: number): Promise<void> {
  const currency = currencyOf(tx.office, code);
  if (archived) {
    if (working(tx.office.currencies.values()).every((other) => other === currency))
      throw conflict('last_currency', {
        ru: 'Нужна хотя бы одна валюта',
        en: 'An office needs at least one currency',
      });
    requireNothingLeft(await remainsOfCurrency(tx, currency));
    await turnOffDirections(tx, code);
    await dropAssetPrices(tx, currency, actorId);
  }
  await setArchived(tx, { kind: 'currency', key: code }, archived, actorId);
}

async function archiveBranch(tx: Tx, id: number, archived: boolean, actorId: number): Promise<void> {
  const branch = findBranch(tx.office, id);
  if (archived) {
    requireAnotherBranch(tx.office, id);
    requireNothingLeft(await remainsOfBranch(tx, branch));
    await dropBranchPrices(tx, id, actorId);
  }
  await setArchived(tx, { kind: 'branch', key: id }, archived, actorId);
}

async function archiveTill(tx: Tx, id: number, archived: boolean, actorId: number): Promise<void> {
  const till = await findTill(tx, id);
  if (archived) requireNothingLeft(await remainsOfTill(tx, till));
  await setArchived(tx, { kind: 'till', key: id }, archived, actorId);
}

export const archiveHandlers = {
  'office.archiveCurrency': ({ service, params, body, user }) =>
    service.transact((tx) => archiveCurrency(tx, params.code, body.archived, user.id)).then(() => ({})),
  'office.archiveBranch': ({ service, params, body, user }) =>
    service.transact((tx) => archiveBranch(tx, params.id, body.archived, user.id)).then(() => ({})),
  'office.archiveTill': ({ service, params, body, user }) =>
    service.transact((tx) => archiveTill(tx, params.id, body.archived, user.id)).then(() => ({})),
} satisfies Handlers;
