import { observer } from 'mobx-react-lite';
import { Fragment, type ReactNode } from 'react';
import type { Transit } from '#shared/desk/transit-calls';
import type { VaultCount } from '#shared/desk/vault-calls';
import { paperName } from '#shared/people/paper-name';
import { common } from '../../i18n/common';
import { formatDateTime } from '../../i18n/times';
import type { CatalogueStore } from '../../stores/catalogue-store';
import { isZero } from '../catalogue/amount-sign';
import { Issuer } from '../printing/letterhead';
import { Slip, SlipCentre, SlipLine, SlipTitle } from '../printing/slip';
import { printed } from './figures';
import type { Paper } from './papers';
import { words } from './slip-texts';
import { t as transits } from './transit-texts';
import { t } from './vault-texts';

interface Props {
  /** A slip is printed outside the app's tree, where there is no `useRoot`. */
  catalogue: CatalogueStore;
}

function Heading({ catalogue, title }: Props & { title: string }): ReactNode {
  const office = catalogue.settings?.office;
  return (
    <>
      <Issuer name={office?.name} letterhead={office?.letterhead} />
      <hr />
      <SlipTitle>{title}</SlipTitle>
    </>
  );
}

function Signature({ label }: { label: string }): ReactNode {
  return (
    <>
      <br />
      <SlipLine label={label}>________________</SlipLine>
    </>
  );
}

const CountSlip = observer(function CountSlip({
  count,
  catalogue,
}: Props & { count: VaultCount }): ReactNode {
  const { branch, lines, note } = count;
  return (
    <Slip>
      <Heading catalogue={catalogue} title={t.vaultCount} />
      <SlipCentre>{branch.name}</SlipCentre>
      <hr />
      {lines.map(({ currency, asset, counted, expected, difference, uncounted }) => (
        <Fragment key={currency}>
          <SlipLine strong label={asset}>
            {uncounted ? words.uncounted : printed(counted)}
          </SlipLine>
          {!isZero(difference) && (
            <>
              <SlipLine label={`· ${words.expected}`}>{printed(expected)}</SlipLine>
              <SlipLine label={`· ${words.difference}`}>{printed(difference)}</SlipLine>
            </>
          )}
        </Fragment>
      ))}
      {lines.every(({ difference }) => isZero(difference)) && <SlipCentre>{t.agrees}</SlipCentre>}
      {note && <p>{note}</p>}
      <hr />
      <SlipLine label={common.date}>{formatDateTime(count.at, branch.timeZone)}</SlipLine>
      <SlipLine label={t.countedBy}>{paperName(count.countedBy)}</SlipLine>
      <Signature label={words.signature} />
    </Slip>
  );
});

const Waybill = observer(function Waybill({ shipment, catalogue }: Props & { shipment: Transit }): ReactNode {
  const { state, cash, note, reason } = shipment;
  const [from, to] = [shipment.from, shipment.to].map(({ branchId }) =>
    catalogue.everyBranch.find(({ id }) => id === branchId),
  );
  return (
    <Slip>
      <Heading catalogue={catalogue} title={t.waybill(shipment.id)} />
      <SlipLine label={t.from}>{from?.name}</SlipLine>
      <SlipLine label={t.to}>{to?.name}</SlipLine>
      <hr />
      {cash.map(({ currency, amount, missing }) => (
        <Fragment key={currency}>
          <SlipLine strong label={catalogue.currency(currency)?.asset ?? currency}>
            {printed(amount)}
          </SlipLine>
          {missing && <SlipLine label={`· ${words.shortage}`}>{printed(missing)}</SlipLine>}
        </Fragment>
      ))}
      {note && <p>{note}</p>}
      <hr />
      <SlipLine label={common.date}>{formatDateTime(shipment.sentAt, from?.timeZone)}</SlipLine>
      <SlipLine label={t.sentBy}>{paperName(shipment.sentBy)}</SlipLine>
      <SlipLine label={t.carrier}>{shipment.carrier}</SlipLine>
      {state !== 'sent' && (
        <>
          <hr />
          <SlipLine label={transits.state[state]}>
            {formatDateTime(shipment.changedAt, (state === 'recalled' ? from : to)?.timeZone)}
          </SlipLine>
          <SlipLine label={words.staff}>{paperName(shipment.changedBy)}</SlipLine>
          {reason && <p>{reason}</p>}
        </>
      )}
      <Signature label={words.giver} />
      <Signature label={words.receiver} />
    </Slip>
  );
});

export function countPaper(count: VaultCount, catalogue: CatalogueStore): Paper {
  return { name: `vault-count-${count.id}`, slip: <CountSlip count={count} catalogue={catalogue} /> };
}

export function waybillPaper(shipment: Transit, catalogue: CatalogueStore): Paper {
  return {
    name: `waybill-${shipment.id}-${shipment.state}`,
    slip: <Waybill shipment={shipment} catalogue={catalogue} />,
  };
}
