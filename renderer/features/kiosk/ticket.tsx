import { Printer } from 'lucide-react';
import { observer } from 'mobx-react-lite';
import { QRCodeSVG } from 'qrcode.react';
import { useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import type { Claim } from '#shared/claims/schemas';
import { ticketCodeOf, ticketQrOf } from '#shared/claims/ticket';
import { accountKindOf } from '#shared/requisites/networks';
import { call, Failure } from '../../data/client';
import { common } from '../../i18n/common';
import { formatDateTime } from '../../i18n/times';
import type { CatalogueStore } from '../../stores/catalogue-store';
import { useRoot } from '../../stores/root';
import { Button } from '../../ui/button';
import { memoLabel } from '../../ui/field-texts';
import { Notice } from '../../ui/notice';
import { currencyName } from '../catalogue/currency-name';
import { t as claimTexts } from '../claims/texts';
import { SlipLogo } from '../printing/letterhead';
import { printSlip } from '../printing/print';
import { Slip, SlipCentre, SlipLine, SlipTitle } from '../printing/slip';
import { t } from './texts';
import { ticketKey } from './ticket-key';

type PrintState = 'printing' | 'printed' | 'no_printer' | 'fault' | 'in_hand';

/** Paper gets left on the counter, so it has neither the e-mail nor the payout account. */
function TicketSlip({ claim, catalogue }: { claim: Claim; catalogue: CatalogueStore }): ReactNode {
  const { number, from, to, deposit, branch, pickupCode } = claim;
  const office = catalogue.settings?.office;
  const time = (moment: string): string => formatDateTime(moment, branch?.timeZone);
  const rail = (code: string): string => currencyName(catalogue, code);
  return (
    <Slip>
      <SlipLogo />
      <SlipCentre>{office?.name}</SlipCentre>
      <SlipTitle>{common.claim(number)}</SlipTitle>
      <SlipCentre>{time(claim.createdAt)}</SlipCentre>
      <hr />
      <SlipLine label={common.give} strong>
        {catalogue.money(claim.give, from)}
      </SlipLine>
      <p>{rail(from)}</p>
      <SlipLine label={common.get} strong>
        {catalogue.money(claim.get, to)}
      </SlipLine>
      <p>{rail(to)}</p>
      <SlipLine label={t.payBy}>{time(claim.expiresAt)}</SlipLine>
      {deposit && !deposit.frozen && (
        <>
          <hr />
          <SlipLine label={claimTexts.depositAccount}>{deposit.account}</SlipLine>
          {deposit.memo && (
            <SlipLine label={memoLabel(accountKindOf(catalogue.currency(from)))}>{deposit.memo}</SlipLine>
          )}
          {catalogue.currency(from)?.kind === 'crypto' ? (
            <p>{claimTexts.networkOnly(rail(from))}</p>
          ) : (
            <>
              {deposit.holder && <SlipLine label={claimTexts.holder}>{deposit.holder}</SlipLine>}
              <SlipLine label={claimTexts.paymentReference}>{deposit.reference}</SlipLine>
            </>
          )}
          <QRCodeSVG value={deposit.account} level="M" size={112} />
        </>
      )}
      {branch && (
        <>
          <hr />
          <SlipLine label={common.branch}>{branch.name}</SlipLine>
          <p>{branch.address}</p>
          <p>{branch.hours}</p>
        </>
      )}
      <SlipLine label={pickupCode ? claimTexts.pickupCode : t.ticketCode} strong>
        {ticketCodeOf(claim)}
      </SlipLine>
      <QRCodeSVG value={ticketQrOf(claim, office?.publicAddress)} level="M" size={112} />
      <SlipCentre>{pickupCode ? claimTexts.pickupHint : t.findAgain}</SlipCentre>
      {office?.publicAddress && <SlipCentre>{t.followOnPhone}</SlipCentre>}
      <hr />
      <SlipCentre>{t.notReceipt}</SlipCentre>
    </Slip>
  );
}

/** Prints once for a claim that was placed in this visit, and says how that went. */
export default observer(function Ticket({ claim }: { claim: Claim }): ReactNode {
  const { catalogue } = useRoot();
  const key = ticketKey(claim);
  const [printState, setPrintState] = useState(() => sessionStorage.getItem(key) as PrintState | null);

  async function print(): Promise<void> {
    const note = (next: PrintState): void => {
      // A page that is reloaded meanwhile never hears how it went, and must offer another try.
      sessionStorage.setItem(key, next === 'printing' ? 'fault' : next);
      setPrintState(next);
    };
    note('printing');
    try {
      await printSlip(key, <TicketSlip claim={claim} catalogue={catalogue} />);
      note('printed');
    } catch (thrown) {
      note(Failure.from(thrown).code === 'no_printer' ? 'no_printer' : 'fault');
    }
  }

  const printIfNew = useEffectEvent((mine: { uuid: string }[]) => {
    if (!sessionStorage.getItem(key) && mine.some(({ uuid }) => uuid === claim.uuid)) void print();
  });
  useEffect(() => void call('/front-api/claims/mine').then(printIfNew), []);

  if (!printState || printState === 'in_hand') return null;
  if (printState === 'printing' || printState === 'printed') {
    return (
      <Notice tone="success" icon={Printer} title={printState === 'printed' ? t.takeTicket : t.printing}>
        {t.takeTicketHint}
      </Notice>
    );
  }
  const retry = printState === 'fault' && <Button onPress={print}>{common.retry}</Button>;
  return (
    <Notice tone="warning" icon={Printer} title={t.noTicket} action={retry}>
      {t.noTicketHint} {t.ticketCode}: <strong>{ticketCodeOf(claim)}</strong>
    </Notice>
  );
});
