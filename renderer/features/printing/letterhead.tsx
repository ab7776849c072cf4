import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import type { Letterhead } from '#shared/printing/letterhead';
import { defineTexts } from '../../i18n/define-texts';
import { SlipCentre, SlipTitle } from './slip';

const t = defineTexts({
  taxNumber: (number: string) => ({ ru: `ИНН ${number}`, en: `Tax no. ${number}` }),
});

interface Props {
  letterhead: Letterhead | undefined;
}

/** Who issued the paper. */
export const Issuer = observer(function Issuer({
  name,
  letterhead,
}: Props & { name: string | undefined }): ReactNode {
  return (
    <>
      <SlipTitle>{name}</SlipTitle>
      {letterhead?.legalName && <SlipCentre>{letterhead.legalName}</SlipCentre>}
      {letterhead?.taxNumber && <SlipCentre>{t.taxNumber(letterhead.taxNumber)}</SlipCentre>}
    </>
  );
});

/** The office's own words to its customer, ruled off from what stands above them. */
export function OwnWords({
  letterhead,
  place,
}: Props & { place: 'receiptHeader' | 'receiptFooter' }): ReactNode {
  const text = letterhead?.[place];
  if (!text) return null;
  return (
    <>
      <hr />
      <SlipCentre>{text}</SlipCentre>
    </>
  );
}
