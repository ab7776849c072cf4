import { KeyRound, Lock } from 'lucide-react';
import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import type { Reply } from '../../data/client';
import { formatDate } from '../../i18n/times';
import { Badge } from '../../ui/badge';
import { Button } from '../../ui/button';
import { Card } from '../../ui/card';
import { Grow, Row } from '../../ui/layout';
import { modal } from '../../ui/modal-store';
import { Notice } from '../../ui/notice';
import { Text } from '../../ui/text';
import { NewKeyDialog, TypeBackDialog } from './key-dialogs';
import { t } from './key-texts';

interface Props extends Pick<Reply<'office.backups'>, 'recoveryKey' | 'unconfirmedKeyId'> {
  onChange: () => void;
}

export const RecoveryKeyCard = observer(function RecoveryKeyCard({
  recoveryKey: key,
  unconfirmedKeyId,
  onChange,
}: Props): ReactNode {
  const make = (): void => modal.open(<NewKeyDialog replaces={key?.id} onChange={onChange} />);
  const typeBack = (id: string, submitLabel: string): void =>
    modal.open(<TypeBackDialog id={id} submitLabel={submitLabel} onChange={onChange} />);
  return (
    <Card
      title={key ? t.named(key.id) : t.title}
      description={t.about}
      actions={
        key && (
          <Badge tone="success" icon={Lock}>
            {t.encrypted}
          </Badge>
        )
      }
    >
      {!key && (
        <Notice tone="warning" title={t.none}>
          {t.noneWhy}
        </Notice>
      )}
      {unconfirmedKeyId && <Notice title={t.unconfirmed(unconfirmedKeyId)}>{t.unconfirmedWhy}</Notice>}
      <Row justify="end">
        {key && (
          <Grow>
            <Text tone="neutral">{t.confirmedAt(formatDate(key.confirmedAt))}</Text>
          </Grow>
        )}
        {unconfirmedKeyId && (
          <Button onPress={() => typeBack(unconfirmedKeyId, t.confirm)}>{t.confirm}</Button>
        )}
        {key && <Button onPress={() => typeBack(key.id, t.check)}>{t.check}</Button>}
        <Button icon={KeyRound} onPress={make}>
          {key ? t.replace : t.make}
        </Button>
      </Row>
    </Card>
  );
});
