import type { CallReply } from '#shared/api/table';
import type { Localized } from '#shared/i18n/language';
import { toDecimal } from '#shared/money/amount';
import { letterheadOf } from '#shared/printing/letterhead';
import { pairKey } from '#shared/rates/pair-key';
import { nextTier, quote } from '#shared/rates/pricing';
import { currencyKind, type Currency, type CurrencyKind } from '#shared/rates/schemas';
import { working } from '../catalogue/archived';
import { chosenBranch, presentBranch } from '../catalogue/branches';
import { amountIn, currencyOf, presentCurrency } from '../catalogue/currencies';
import { offeredBranches } from '../catalogue/offered';
import type { Handlers } from '../http/handler';
import { readReserves } from '../ledger/reserves';
import { readLook } from '../look/look';
import { contestStatus } from '../loyalty/contests';
import { discountOf } from '../loyalty/discounts';
import { countWrongGuess } from '../loyalty/promocodes';
import { reliefFor, savingOf } from '../loyalty/relief';
import type { Office } from '../office/office';
import { hoursAt } from '../rates/opening-hours';
import {
  checkLimits,
  CLOSED_DIRECTION,
  findPrice,
  presentOffer,
  presentQuote,
  presentTier,
  priceAsked,
} from '../rates/prices';
import { notFound } from '../refusal';
import { emptyPages } from './empty-pages';
import { monitoringFile } from './monitoring';

const kindNames: Record<CurrencyKind, Localized> = {
  bank: { ru: 'Банки', en: 'Banks' },
  crypto: { ru: 'Криптовалюта', en: 'Crypto' },
  cash: { ru: 'Наличные', en: 'Cash' },
};

function filtersOf({ currencies }: Office): CallReply<'calculator.settings'>['filters'] {
  return currencyKind.options
    .map((kind) => ({
      id: kind,
      name: kindNames[kind].ru,
      nameEn: kindNames[kind].en,
      currencies: working(currencies.values())
        .filter((currency) => currency.kind === kind)
        .map(({ code }) => code),
    }))
    .filter((filter) => filter.currencies.length > 0);
}

function branchesOf(office: Office): Pick<CallReply<'calculator.settings'>, 'branches' | 'otherBranches'> {
  const offered = offeredBranches(office);
  const others = office.branches.filter((branch) => !offered.includes(branch));
  return {
    branches: offered.map(presentBranch),
    otherBranches: others.map((branch) => ({ ...presentBranch(branch), archived: branch.archived })),
  };
}

function currenciesNamed(office: Office, codes: string[]): Currency[] {
  const named = new Set(codes);
  return [...office.currencies.values()].filter(({ code }) => named.has(code)).map(presentCurrency);
}

export const calculatorHandlers = {
  'calculator.directions': async ({ service, view }) => ({
    currencies: working(view.office.currencies.values()).map(presentCurrency),
    directions: [...(await service.rateBook.get()).values()],
  }),

  'calculator.from': async ({ service, view }) => {
    const directions = [...(await service.rateBook.get()).values()];
    return currenciesNamed(
      view.office,
      directions.map(({ from }) => from),
    );
  },

  'calculator.to': async ({ service, view, params }) => {
    const { code } = currencyOf(view.office, params.from);
    const directions = [...(await service.rateBook.get()).values()].filter(({ from }) => from === code);
    return currenciesNamed(
      view.office,
      directions.map(({ to }) => to),
    );
  },

  'calculator.pair': async ({ service, params }) =>
    (await service.rateBook.get()).get(pairKey(params)) ?? notFound(CLOSED_DIRECTION),

  'calculator.course': async ({ view, user, params }) => {
    const price = await findPrice(view, params, await discountOf(view, user));
    return price ? presentOffer(view.office, price.direction, price.relief) : notFound(CLOSED_DIRECTION);
  },

  'calculator.quote': async ({ service, view, caller, body }) => {
    const wrongCode = await countWrongGuess(view, service.transact, caller, body.promocode);
    if (wrongCode) return wrongCode;
    const { relief, discount, promocode } = await reliefFor(view, caller, body);
    if (body.branchId) chosenBranch(view.office, body.branchId);
    const price = await priceAsked(view, body, relief);
    const side = body.give === undefined ? 'get' : 'give';
    const typed = amountIn(side === 'give' ? price.from : price.to, side, body[side] ?? '0');
    const figures = quote(price, side, typed);
    checkLimits(price, figures, side);
    const next = nextTier(price, figures);
    const more = next && toDecimal(next.more, (next.side === 'give' ? price.from : price.to).scale);
    return {
      ...presentQuote(price, figures),
      ...(next && more && { nextTier: { ...presentTier(price, next), more } }),
      ...(promocode && { saving: savingOf(view, price, discount, figures.give) }),
    };
  },

  'calculator.reserves': ({ view, caller }) =>
    readReserves(view, caller.user?.staff ? caller.user : 'public'),

  'calculator.settings': async ({ service, view, view: { office } }) => ({
    filters: filtersOf(office),
    contest: { status: await contestStatus(view) },
    emptyPages: await emptyPages(view),
    captchaClaim: office.settings.captchaClaim,
    askPayerFor: office.settings.askPayerFor,
    office: {
      name: office.settings.name,
      demo: service.installation.demo,
      baseCurrency: office.settings.baseCurrency,
      letterhead: letterheadOf(office.settings),
      ...(await readLook(view)),
    },
    ...branchesOf(office),
    archivedCurrencies: [...office.currencies.values()]
      .filter(({ archived }) => archived)
      .map(presentCurrency),
  }),

  'calculator.tech': async ({ view }) => ({
    maintenance: view.office.settings.maintenance,
    message: view.office.settings.maintenanceMessage,
    ...hoursAt(view),
  }),

  'calculator.chat': async ({ view }) => view.office.settings.chat,

  'export.rates': async ({ service, view, query }) =>
    monitoringFile(view, await service.rateBook.get(), query.version),
} satisfies Handlers;
