import Big from 'big.js';
import { describeCurrency } from '#shared/catalogue/known-currencies';
import { foundingDraft, type FoundingDraft, type FoundingPlan } from '#shared/first-start/calls';
import type { Language } from '#shared/i18n/language';
import { MAX_AMOUNT, toDecimal, type Decimal } from '#shared/money/amount';
import { pairKey } from '#shared/rates/pair-key';
import { hasManager } from '../accounts/accounts';
import { audit } from '../audit/audit';
import { currencyOf } from '../catalogue/currencies';
import { addBranch, addTill } from '../catalogue/edit-branches';
import { addCurrency } from '../catalogue/edit-currencies';
import { addDepositAccount } from '../catalogue/edit-money-accounts';
import { closeShift } from '../desk/closing';
import { moveCash } from '../desk/movements';
import { openShift } from '../desk/opening';
import type { User } from '../http/caller';
import type { Handlers } from '../http/handler';
import { readFact, writeFact } from '../office/facts';
import { isFounded, readOffice, type CurrencyRow } from '../office/office';
import type { Tx, View } from '../office/transact';
import { MAX_BELOW_MIN, setDirection } from '../rates/directions';
import { startPriceList } from '../rates/price-list/first-list';
import { conflict, invalid, Refusal, REQUIRED } from '../refusal';
import { adjustReserve } from '../reserves/adjust';
import { changeSettings } from '../settings/settings';
import { readFeaturesInUse } from './features';
import { hideFirstSteps, readFirstSteps, showFirstSteps } from './first-steps';

const DRAFT = 'foundingDraft';
const OPENING_RESERVE = { ru: 'Начальный резерв', en: 'Opening reserve' };
const NOT_CHOSEN = { ru: 'Этой валюты нет среди выбранных', en: 'This currency is not among those chosen' };

function requireUnfounded({ office }: View): void {
  if (isFounded(office))
    throw conflict('already_founded', { ru: 'Обменник уже настроен', en: 'The office is already set up' });
}

/** A transaction's `office` is as it was at the start, and each step here builds on the last. */
async function afresh(tx: Tx): Promise<Tx> {
  return { ...tx, office: await readOffice(tx.db) };
}

/** Reports a step's refusal as an error in that field of the plan. */
async function blaming(field: string, step: Promise<unknown>): Promise<void> {
  await step.catch((error: unknown) => {
    throw error instanceof Refusal ? invalid(field, error.detail) : error;
  });
}

async function addCurrencies(tx: Tx, plan: FoundingPlan, actorId: number): Promise<void> {
  const { baseCurrency } = plan.office;
  for (const code of new Set(plan.currencies)) {
    const known = describeCurrency(code);
    if (!known)
      throw invalid('currencies', { ru: `В каталоге нет ${code}`, en: `The catalogue has no ${code}` });
    const bookRate = known.asset === baseCurrency ? '1' : plan.bookRates[known.asset];
    if (!bookRate) throw invalid(`bookRates.${known.asset}`, REQUIRED);
    await addCurrency(await afresh(tx), code, { ...known, bookRate }, actorId);
  }
}

/** A limit in the base currency, as a round sum of this one. */
function limitIn({ bookRate, scale, step }: CurrencyRow, limit: Decimal, rounding: Big.RoundingMode): Big {
  const least = new Big(toDecimal(step, scale));
  const round = new Big(limit).div(bookRate).prec(2, rounding).div(least).round(0, rounding).times(least);
  const most = new Big(toDecimal(MAX_AMOUNT, scale));
  return round.lt(least) ? least : round.gt(most) ? most : round;
}

async function addDirections(tx: Tx, dealing: FoundingPlan['dealing'], actorId: number): Promise<void> {
  if (new Big(dealing.min).gt(dealing.max)) {
    throw invalid('dealing.max', MAX_BELOW_MIN);
  }
  for (const pair of new Map(dealing.directions.map((one) => [pairKey(one), one])).values()) {
    const [from, to] = [pair.from, pair.to].map((code) => tx.office.currencies.get(code));
    if (!from || !to) throw invalid('dealing.directions', NOT_CHOSEN);
    const min = limitIn(from, dealing.min, Big.roundUp);
    const max = limitIn(from, dealing.max, Big.roundDown);
    const terms = {
      followsMarket: true,
      margin: dealing.margin,
      fee: '0',
      min: min.toFixed(),
      max: (max.lt(min) ? min : max).toFixed(),
      enabled: true,
      confirm: true,
    };
    await blaming('dealing.directions', setDirection(tx, pair, terms, actorId));
  }
}

async function addMoney(
  tx: Tx,
  { money, keepShiftOpen }: FoundingPlan,
  tillId: number,
  manager: User,
  reason: string,
): Promise<void> {
  const counts: { currency: string; amount: Decimal }[] = [];
  for (const [currency, { reserve: amount, account, holder = '', memo }] of Object.entries(money)) {
    if (!tx.office.currencies.has(currency)) throw invalid(`money.${currency}`, NOT_CHOSEN);
    if (account)
      await blaming(
        `money.${currency}.account`,
        addDepositAccount(tx, currency, { account, holder, memo }, manager.id),
      );
    if (!amount || new Big(amount).eq(0)) continue;
    await blaming(
      `money.${currency}.reserve`,
      adjustReserve(await afresh(tx), { currency, amount, reason }, manager.id),
    );
    if (currencyOf(tx.office, currency).kind === 'cash') counts.push({ currency, amount });
  }
  if (counts.length === 0) return;
  // Cash reaches a till only in a shift. Left in the vault, it would be counted again as a surplus by the first one.
  const shift = await openShift(tx, { tillId, counts: [] }, manager.id);
  for (const count of counts)
    await moveCash(tx, { ...count, kind: 'top_up', party: manager.email }, manager.id);
  if (!keepShiftOpen) await closeShift(tx, shift.id, { counts }, manager);
}

async function found(tx: Tx, plan: FoundingPlan, manager: User, language: Language): Promise<void> {
  requireUnfounded(tx);
  const { name, baseCurrency } = plan.office;
  const { idThreshold = tx.office.settings.idThreshold } = plan.dealing;
  // Off by default for the sake of programs written before it, and a new office has none.
  await changeSettings(tx, { name, baseCurrency, idThreshold, bookShownCashOnly: true }, manager.id);
  const branch = await addBranch(tx, plan.office.branch, manager.id);
  const till = await addTill(await afresh(tx), branch.id, plan.office.till.name, manager.id);
  await addCurrencies(tx, plan, manager.id);

  const stocked = await afresh(tx);
  await addDirections(stocked, plan.dealing, manager.id);
  await startPriceList(stocked, plan.dealing.margin, manager.id);
  await addMoney(await afresh(tx), plan, till.id, manager, OPENING_RESERVE[language]);
  await writeFact(tx.db, DRAFT, '{}');
  await showFirstSteps(tx);
  await audit(tx, {
    actorId: manager.id,
    action: 'office.founded',
    subject: 'settings',
    details: { name, baseCurrency },
  });
}

async function saveDraft(tx: Tx, draft: FoundingDraft): Promise<FoundingDraft> {
  requireUnfounded(tx);
  await writeFact(tx.db, DRAFT, JSON.stringify(draft));
  return draft;
}

export const foundingHandlers = {
  'founding.state': async ({ view }) => ({
    founded: isFounded(view.office),
    hasManager: await hasManager(view),
  }),
  'founding.draft': async ({ view }) =>
    foundingDraft.parse(JSON.parse((await readFact(view.db, DRAFT)) ?? '{}')),
  'founding.saveDraft': ({ service, body }) => service.transact((tx) => saveDraft(tx, body)),
  'founding.found': ({ tx, body, user, caller }) => found(tx, body, user, caller.language).then(() => ({})),
  'office.firstSteps': ({ view }) => readFirstSteps(view),
  'office.hideFirstSteps': ({ service }) => service.transact(hideFirstSteps).then(() => ({})),
  'desk.features': ({ view }) => readFeaturesInUse(view),
} satisfies Handlers;
