import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import { documentNames } from '#shared/desk/document-names';
import type { ShiftReport } from '#shared/desk/schemas';
import { paperName } from '#shared/people/paper-name';
import { localize } from '../../i18n/language';
import { formatDateTime } from '../../i18n/times';
import { isNegative, isZero } from '../catalogue/amount-sign';
import { Issuer } from '../printing/letterhead';
import { Slip, SlipCentre, SlipLine, SlipTitle } from '../printing/slip';
import { printed, receiptRange } from './figures';
import { isEventful, worthShowing, type ShiftLine } from './report-lines';
import { words } from './slip-texts';

/** The books at the end. A count that agrees with them shares their line. */
const Closing = observer(function Closing({ line }: { line: ShiftLine }): ReactNode {
  const { expected, counted, uncounted, difference = '0' } = line;
  const books = printed(expected);
  if (counted === undefined)
    return (
      <SlipLine strong label={words.expected}>
        {books}
      </SlipLine>
    );
  if (isZero(difference))
    return (
      <SlipLine strong label={uncounted ? words.booksOnly : words.agrees}>
        {books}
      </SlipLine>
    );
  return (
    <>
      <SlipLine label={words.expected}>{books}</SlipLine>
      <SlipLine label={words.counted}>{printed(counted)}</SlipLine>
      <SlipLine strong label={isNegative(difference) ? words.shortage : words.surplus}>
        {printed(difference)}
      </SlipLine>
    </>
  );
});

function inAndOut(flow: Pick<ShiftLine, 'in' | 'out'>): string {
  const ways = [
    ['+', flow.in],
    ['−', flow.out],
  ] as const;
  return ways.flatMap(([sign, amount]) => (isZero(amount) ? [] : sign + printed(amount))).join('\u2003');
}

const CurrencyLines = observer(function CurrencyLines({ line }: { line: ShiftLine }): ReactNode {
  return (
    <section>
      <hr />
      <SlipLine
        label={
          <>
            <b>{line.asset}</b> · {words.opening}
          </>
        }
      >
        {printed(line.opening)}
      </SlipLine>
      {!isZero(line.openingGap) && <SlipLine label={words.openingGap}>{printed(line.openingGap)}</SlipLine>}
      {line.flows.map((flow) => (
        <SlipLine key={flow.kind} label={localize(documentNames[flow.kind])}>
          {inAndOut(flow)}
        </SlipLine>
      ))}
      {line.flows.length > 1 && <SlipLine label={words.inAll}>{inAndOut(line)}</SlipLine>}
      <Closing line={line} />
    </section>
  );
});

/** What was held all through the shift takes a line each. */
const UnmovedLines = observer(function UnmovedLines({ lines }: { lines: ShiftLine[] }): ReactNode {
  if (lines.length === 0) return null;
  return (
    <>
      <hr />
      <SlipCentre>{words.unmoved}</SlipCentre>
      {lines.map(({ currency, asset, expected, uncounted }) => (
        <SlipLine
          key={currency}
          label={
            <>
              <b>{asset}</b> {uncounted && `· ${words.uncounted}`}
            </>
          }
        >
          {printed(expected)}
        </SlipLine>
      ))}
    </>
  );
});

export const ReportSlip = observer(function ReportSlip({ report }: { report: ShiftReport }): ReactNode {
  const { shift, receipts } = report;
  const lines = worthShowing<ShiftLine>(report.lines);
  const at = (time: string): string => formatDateTime(time, shift.branch.timeZone);
  return (
    <Slip>
      <Issuer name={report.office} letterhead={report.letterhead} />
      <SlipCentre>{shift.branch.name}</SlipCentre>
      <hr />
      <SlipTitle>{words.report(report.type)}</SlipTitle>
      <SlipCentre>
        {shift.till.name} · {words.shift(shift.id)}
      </SlipCentre>
      <hr />
      <SlipLine label={words.cashier}>{paperName(shift.cashier)}</SlipLine>
      <SlipLine label={words.opened}>{at(shift.openedAt)}</SlipLine>
      <SlipLine label={report.type === 'Z' ? words.closed : words.asOf}>{at(report.at)}</SlipLine>
      {receipts && <SlipLine label={words.receipts}>{receiptRange(receipts)}</SlipLine>}
      {report.documents.map(({ kind, count }) => (
        <SlipLine key={kind} label={localize(documentNames[kind])}>
          {count}
        </SlipLine>
      ))}
      {lines.filter(isEventful).map((line) => (
        <CurrencyLines key={line.currency} line={line} />
      ))}
      <UnmovedLines lines={lines.filter((line) => !isEventful(line))} />
      {report.type === 'Z' && (
        <>
          <hr />
          {report.inTransit?.map(({ id, way, asset, amount }) => (
            <SlipLine key={`${id} ${asset}`} label={words.inTransit[way]}>
              {printed(amount)} {asset}
            </SlipLine>
          ))}
          {report.note && (
            <p>
              {words.explanation}: {report.note}
            </p>
          )}
          {report.recounts > 0 && <SlipLine label={words.recounts}>{report.recounts}</SlipLine>}
          <SlipLine label={words.closedBy}>{paperName(report.closedBy)}</SlipLine>
          <br />
          <SlipLine label={words.signature}>________________</SlipLine>
        </>
      )}
    </Slip>
  );
});
