import { observer } from 'mobx-react-lite';
import { QRCodeSVG } from 'qrcode.react';
import type { ReactNode } from 'react';
import { linesOf } from '#shared/backups/recovery-key';
import { Slip, SlipCentre, SlipCode, SlipTitle } from '../printing/slip';
import { t } from './key-texts';

export interface NewKey {
  id: string;
  recoveryKey: string;
}

interface Props extends NewKey {
  officeName: string | undefined;
  date: string;
  command: string;
}

/** It must make sense to someone who finds it in the safe years later. */
export const KeyPaper = observer(function KeyPaper({
  id,
  recoveryKey,
  officeName,
  date,
  command,
}: Props): ReactNode {
  return (
    <Slip>
      <SlipTitle>{t.named(id)}</SlipTitle>
      <SlipCentre>{[officeName, date].filter(Boolean).join(' · ')}</SlipCentre>
      <hr />
      <section>
        <SlipCode>{linesOf(recoveryKey).join('\n')}</SlipCode>
        <SlipCentre>{t.paper.signs}</SlipCentre>
        <QRCodeSVG value={recoveryKey} level="M" size={112} title={t.title} />
      </section>
      <p>{t.paper.purpose}</p>
      <hr />
      <p>
        <b>{t.paper.onNewComputer}.</b> {t.paper.steps(id)}
      </p>
      <SlipCode>{command}</SlipCode>
      <p>{t.paper.withAge}</p>
    </Slip>
  );
});
