import { observer } from 'mobx-react-lite';
import { Fragment, type ReactNode } from 'react';
import type { BookingTerms, JointReceipt, TillDocument } from '#shared/desk/schemas';
import type { Decimal } from '#shared/money/amount';
import { common } from '../../i18n/common';
import { formatRate } from '../../i18n/numbers';
import { isNegative, isZero, magnitudeOf } from '../catalogue/amount-sign';
import { SlipCentre, SlipLine } from '../printing/slip';
import { printed } from './figures';
import { t } from './receipt-texts';
import { words } from './slip-texts';
import { t as desk } from './texts';

/** The office's base currency. */
type Base = { base: string | undefined };

export const CashLines = observer(function CashLines({
  cash,
  strong,
}: Pick<TillDocument, 'cash'> & { strong?: boolean }): ReactNode {
  return cash.map(({ currency, asset, amount }) => (
    <SlipLine key={currency} strong={strong} label={isNegative(amount) ? words.given : words.taken}>
      {printed(magnitudeOf(amount), asset)}
    </SlipLine>
  ));
});

export const RateLines = observer(function RateLines({
  of: { from, to, rate, fee, terms },
  base,
}: Base & { of: Omit<BookingTerms, 'give' | 'get'> & { terms?: string } }): ReactNode {
  return (
    <>
      <SlipLine label={terms === 'special' ? words.specialRate : common.rate}>
        {formatRate(rate, from, to, base)}
      </SlipLine>
      {!isZero(fee) && <SlipLine label={common.fee}>{printed(fee, to.asset)}</SlipLine>}
    </>
  );
});

const Parts = observer(function Parts({ parts, base }: Base & Pick<JointReceipt, 'parts'>): ReactNode {
  return (
    <>
      {parts.map(({ id, number, cash, deal, reversed }) => (
        <Fragment key={id}>
          <SlipLine label={desk.number(number)}>{reversed && words.reversed}</SlipLine>
          <CashLines cash={cash} />
          {deal && <RateLines of={deal} base={base} />}
          <hr />
        </Fragment>
      ))}
      <SlipCentre>{t.total}</SlipCentre>
    </>
  );
});

/** A sum of the claim is named only if it is not the cash below. */
const Booking = observer(function Booking({
  of,
  cash,
  base,
}: Base & Pick<JointReceipt, 'cash'> & { of: BookingTerms }): ReactNode {
  const isCash = (sum: Decimal, side: BookingTerms['from']): boolean =>
    cash.some(({ currency, amount }) => currency === side.currency && magnitudeOf(amount) === sum);
  return (
    <>
      {!isCash(of.give, of.from) && (
        <SlipLine label={t.claimGive}>{printed(of.give, of.from.asset)}</SlipLine>
      )}
      {!isCash(of.get, of.to) && <SlipLine label={t.claimGet}>{printed(of.get, of.to.asset)}</SlipLine>}
      <RateLines of={of} base={base} />
      <hr />
    </>
  );
});

/** The middle of a joint receipt: a booking's figures or each deal, and then the cash that changed hands. */
export const JointLines = observer(function JointLines({
  joint: { booking, parts, cash, tender },
  base,
}: Base & { joint: JointReceipt }): ReactNode {
  return (
    <>
      {booking ? <Booking of={booking} cash={cash} base={base} /> : <Parts parts={parts} base={base} />}
      <CashLines cash={cash} strong />
      {tender && !isZero(tender.change) && (
        <>
          <SlipLine label={words.tendered}>{printed(tender.amount, tender.asset)}</SlipLine>
          <SlipLine label={words.change}>{printed(tender.change, tender.asset)}</SlipLine>
        </>
      )}
    </>
  );
});
