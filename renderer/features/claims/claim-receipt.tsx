import type { Claim } from '#shared/claims/schemas';
import type { ClaimStatus } from '#shared/claims/status';
import { maskAccount } from '#shared/requisites/mask';
import { call } from '../../data/client';
import { common } from '../../i18n/common';
import { formatDateTime } from '../../i18n/times';
import type { CatalogueStore } from '../../stores/catalogue-store';
import { claimStatusNames } from '../../ui/claim-status';
import { toast } from '../../ui/toast-store';
import { currencyName } from '../catalogue/currency-name';
import { Issuer, OwnWords } from '../printing/letterhead';
import { saveSlip } from '../printing/print';
import { Slip, SlipCentre, SlipLine } from '../printing/slip';
import { t } from './my-claims-texts';

type Line = [label: string, value: string | null | undefined, strong?: true];

/** A claim has a receipt only once money has changed hands. */
export function hasReceipt(status: ClaimStatus): boolean {
  return status === 'completed' || status === 'refunded';
}

function linesOf(claim: Claim, catalogue: CatalogueStore): Line[][] {
  const { refund } = claim;
  const ended = claim.history.findLast(({ event }) => event === 'paid_out' || event === 'refunded');
  const account = refund ? refund.account : claim.payout?.account;
  const settlement: Line[] = refund
    ? [[t.receipt.refunded, catalogue.money(refund.amount, claim.from), true]]
    : [
        [t.receipt.paidOut, catalogue.money(claim.get, claim.to), true],
        [common.currency, currencyName(catalogue, claim.to)],
        [common.rate, catalogue.rate(claim)],
        [common.fee, catalogue.money(claim.fee, claim.to)],
      ];
  return [
    [
      [common.status, claimStatusNames[claim.status]],
      [t.receipt.placed, formatDateTime(claim.createdAt)],
      [t.receipt.ended, ended && formatDateTime(ended.at)],
      [common.branch, claim.branch?.name],
    ],
    [
      [t.receipt.paid, catalogue.money(claim.received, claim.from), true],
      [common.currency, currencyName(catalogue, claim.from)],
    ],
    [
      ...settlement,
      [t.receipt.account, account && maskAccount(account)],
      [t.receipt.reference, claim.settlementReference],
    ],
  ];
}

export async function saveReceipt(uuid: string, catalogue: CatalogueStore): Promise<void> {
  const claim = await call('claims.get', { params: { uuid } });
  const office = catalogue.settings?.office;
  const slip = (
    <Slip>
      <Issuer name={office?.name} letterhead={office?.letterhead} />
      {office?.demo && <SlipCentre>{t.receipt.demo}</SlipCentre>}
      <OwnWords letterhead={office?.letterhead} place="receiptHeader" />
      <hr />
      <SlipCentre>{common.claim(claim.number)}</SlipCentre>
      {linesOf(claim, catalogue).map((lines, part) => (
        <div key={part}>
          <hr />
          {lines.map(
            ([label, value, strong]) =>
              value && (
                <SlipLine key={label} label={label} strong={strong}>
                  {value}
                </SlipLine>
              ),
          )}
        </div>
      ))}
      <OwnWords letterhead={office?.letterhead} place="receiptFooter" />
    </Slip>
  );
  if (await saveSlip(`claim-${claim.number}`, slip)) toast.success(common.saved);
}
