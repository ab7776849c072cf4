import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import { operationName } from '#shared/desk/document-names';
import type { TillDocument } from '#shared/desk/schemas';
import { common } from '../../i18n/common';
import { localize } from '../../i18n/language';
import { formatDateTime } from '../../i18n/times';
import { Issuer, OwnWords } from '../printing/letterhead';
import { Slip, SlipCentre, SlipLine, SlipTitle } from '../printing/slip';
import { printed, rangeOf, receiptTitle } from './figures';
import { CashLines, JointLines, RateLines } from './joint-slip';
import { words } from './slip-texts';

interface Props {
  document: TillDocument;
  /** The office's base currency. */
  base: string | undefined;
  copy?: boolean;
}

const DealLines = observer(function DealLines({ document, base }: Props): ReactNode {
  const { deal, kind, branch } = document;
  if (!deal || kind !== 'deal') return null;
  const { from, paper } = deal;
  return (
    <>
      <RateLines of={deal} base={base} />
      {deal.tendered && <SlipLine label={words.tendered}>{printed(deal.tendered, from.asset)}</SlipLine>}
      {deal.change && <SlipLine label={words.change}>{printed(deal.change, from.asset)}</SlipLine>}
      {paper && (
        <SlipLine label={words.paper}>
          {paper.reference}, {formatDateTime(paper.madeAt, branch.timeZone)}
        </SlipLine>
      )}
    </>
  );
});

function operationOf({ kind, cash, reverses, joint }: TillDocument): string {
  const parts = joint?.parts ?? [{ reverses }];
  const undone = parts.flatMap((part) => part.reverses ?? []).toSorted((a, b) => a - b);
  if (undone.length > 0) return words.reverses(rangeOf(undone));
  return localize(operationName({ kind: joint?.booking && parts.length > 1 ? 'deal' : kind, cash }));
}

/** A customer's receipt or the office's cash order. */
export const DocumentSlip = observer(function DocumentSlip({ document, base, copy }: Props): ReactNode {
  const { branch, till, joint, claimNumber, parties, customer, letterhead, onPaper } = document;
  const forCustomer = document.series === 'receipt';
  return (
    <Slip>
      <Issuer name={onPaper?.office ?? document.office} letterhead={letterhead} />
      <SlipCentre>{onPaper?.branch ?? branch.name}</SlipCentre>
      <SlipCentre>{onPaper?.address ?? branch.address}</SlipCentre>
      {forCustomer && <OwnWords letterhead={letterhead} place="receiptHeader" />}
      <hr />
      {copy && <SlipTitle>{words.copy}</SlipTitle>}
      <SlipTitle>{receiptTitle(document)}</SlipTitle>
      <SlipCentre>{operationOf(document)}</SlipCentre>
      {claimNumber && <SlipCentre>{common.claim(claimNumber)}</SlipCentre>}
      {(joint?.parts ?? [document]).every(({ reversed }) => reversed) && (
        <SlipTitle>{words.reversed}</SlipTitle>
      )}
      <hr />
      {joint ? (
        <JointLines joint={joint} base={base} />
      ) : (
        <>
          <CashLines cash={document.cash} strong />
          <DealLines document={document} base={base} />
        </>
      )}
      {customer && (
        <>
          <SlipLine label={common.customer}>{customer.name}</SlipLine>
          {/* A receipt is often left on the counter. */}
          <SlipLine label={words.customerId}>…{customer.document.slice(-4)}</SlipLine>
        </>
      )}
      {onPaper?.note && <p>{onPaper.note}</p>}
      <hr />
      <SlipLine label={common.date}>{formatDateTime(document.at, branch.timeZone)}</SlipLine>
      <SlipLine label={onPaper?.till ?? till.name}>{words.shift(document.shiftId)}</SlipLine>
      {onPaper?.staff && (
        <SlipLine label={forCustomer ? words.cashier : words.staff}>{onPaper.staff}</SlipLine>
      )}
      {onPaper?.approver && <SlipLine label={words.approver}>{onPaper.approver}</SlipLine>}
      {parties &&
        (['giver', 'receiver'] as const).map((party) => (
          <div key={party}>
            <br />
            <SlipLine label={words[party]}>________________</SlipLine>
          </div>
        ))}
      {forCustomer && <OwnWords letterhead={letterhead} place="receiptFooter" />}
    </Slip>
  );
});
