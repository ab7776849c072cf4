import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import type { Letterhead } from '#shared/printing/letterhead';
import { defineTexts } from '../../i18n/define-texts';
import { logoPictures } from '../look/logo-pictures';
import { SlipCentre, SlipTitle } from './slip';

const t = defineTexts({
  taxNumber: (number: string) => ({ ru: `ИНН ${number}`, en: `Tax no. ${number}` }),
});

interface Props {
  letterhead: Letterhead | undefined;
}

export const SlipLogo = observer(function SlipLogo(): ReactNode {
  const picture = logoPictures.get('paper');
  return picture && <img className="slip-logo" src={picture} alt="" />;
});

/** Who issued the paper. */
export const Issuer = observer(function Issuer({
  name,
  letterhead,
}: Props & { name: string | undefined }): ReactNode {
  return (
    <>
      <SlipLogo />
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
