import { Paperclip } from 'lucide-react';
import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import type { Hints } from '#shared/claims/schemas';
import { call } from '../../data/client';
import { defineTexts } from '../../i18n/define-texts';
import { Permitted } from '../../stores/permitted';
import { Button } from '../../ui/button';
import { Card } from '../../ui/card';
import { Fact, Facts } from '../../ui/facts';
import { modal } from '../../ui/modal-store';
import { Text } from '../../ui/text';
import { DocumentViewer } from '../verification/document-viewer';

const t = defineTexts({
  title: { ru: 'Со слов клиента', en: 'What the customer says' },
  noProof: {
    ru: 'Это не доказательство оплаты. Сверяйтесь с банком или сетью.',
    en: 'This is no proof of payment. Go by the bank or the chain.',
  },
  payer: { ru: 'Плательщик', en: 'Payer' },
  reference: { ru: 'Хеш или номер перевода', en: 'Hash or reference' },
  slip: { ru: 'Чек', en: 'Receipt' },
  open: { ru: 'Открыть чек', en: 'Open the receipt' },
});

interface Props {
  uuid: string;
  hints: Hints;
}

export const HintFacts = observer(function HintFacts({ uuid, hints }: Props): ReactNode {
  const { payerName, payerCard, reference, slip } = hints;
  const payer = [payerName, payerCard && `•• ${payerCard}`].filter(Boolean).join(' · ');
  const open = async (): Promise<void> => {
    modal.open(<DocumentViewer file={await call('desk.openSlip', { params: { uuid } })} />);
  };
  if (!payer && !reference && !slip) return null;
  return (
    <Facts>
      {payer && <Fact label={t.payer}>{payer}</Fact>}
      {reference && (
        <Fact label={t.reference}>
          <Text mono size="small">
            {reference}
          </Text>
        </Fact>
      )}
      {slip && (
        <Permitted to="settle-claims">
          <Fact label={t.slip}>
            <Button size="small" icon={Paperclip} onPress={open}>
              {t.open}
            </Button>
          </Fact>
        </Permitted>
      )}
    </Facts>
  );
});

export const HintsCard = observer(function HintsCard({ uuid, hints }: Props): ReactNode {
  return (
    Object.values(hints).some(Boolean) && (
      <Card title={t.title} description={t.noProof}>
        <HintFacts uuid={uuid} hints={hints} />
      </Card>
    )
  );
});
