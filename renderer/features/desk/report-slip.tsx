import { observer } from 'mobx-react-lite';
import { Fragment, type ReactNode } from 'react';
import { documentNames } from '#shared/desk/document-names';
import type { CountLine, ReportLine, ShiftReport } from '#shared/desk/schemas';
import { paperName } from '#shared/people/paper-name';
import { localize } from '../../i18n/language';
import { formatDateTime } from '../../i18n/times';
import { isNegative, isZero } from '../catalogue/amount-sign';
import { Issuer } from '../printing/letterhead';
import { Slip, SlipCentre, SlipLine, SlipTitle } from '../printing/slip';
import { printed, receiptRange } from './figures';
import { words } from './slip-texts';

function differenceName({ difference }: CountLine): string {
  if (isZero(difference)) return words.difference;
  return isNegative(difference) ? words.shortage : words.surplus;
}

const CurrencyLines = observer(function CurrencyLines({
  line,
}: {
  line: ReportLine | (ReportLine & CountLine);
}): ReactNode {
  return (
    <>
      <hr />
      <SlipTitle>{line.asset}</SlipTitle>
      <SlipLine label={words.opening}>{printed(line.opening)}</SlipLine>
      {!isZero(line.openingGap) && (
        <SlipLine label={`· ${words.openingGap}`}>{printed(line.openingGap)}</SlipLine>
      )}
      {(['in', 'out'] as const).map((way) => (
        <Fragment key={way}>
          <SlipLine label={words[way]}>{printed(line[way])}</SlipLine>
          {line.flows
            .filter((flow) => !isZero(flow[way]))
            .map((flow) => (
              <SlipLine key={flow.kind} label={`· ${localize(documentNames[flow.kind])}`}>
                {printed(flow[way])}
              </SlipLine>
            ))}
        </Fragment>
      ))}
      <SlipLine strong label={words.expected}>
        {printed(line.expected)}
      </SlipLine>
      {'counted' in line && line.uncounted && <SlipCentre>{words.uncounted}</SlipCentre>}
      {'counted' in line && !line.uncounted && (
        <>
          <SlipLine label={words.counted}>{printed(line.counted)}</SlipLine>
          <SlipLine strong={!isZero(line.difference)} label={differenceName(line)}>
            {printed(line.difference)}
          </SlipLine>
        </>
      )}
    </>
  );
});

export const ReportSlip = observer(function ReportSlip({ report }: { report: ShiftReport }): ReactNode {
  const { shift, receipts } = report;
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
      {report.lines.map((line) => (
        <CurrencyLines key={line.currency} line={line} />
      ))}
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
