import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import { useQuery } from '../../data/query';
import { Async } from '../../ui/async';
import { Badge } from '../../ui/badge';
import { Button } from '../../ui/button';
import { Card } from '../../ui/card';
import { Row } from '../../ui/layout';
import { modal } from '../../ui/modal-store';
import { Text } from '../../ui/text';
import { askToRenewCodes, askToTurnOff, EnrolDialog } from './factor-dialogs';
import { t } from './factor-texts';

const FEW_CODES = 3;

export const FactorBadge = observer(function FactorBadge({ on }: { on: boolean }): ReactNode {
  return <Badge tone={on ? 'success' : 'neutral'}>{on ? t.on : t.off}</Badge>;
});

export const FactorCard = observer(function FactorCard(): ReactNode {
  const factor = useQuery('users.totp', {}, { topics: ['access', 'account'] });
  return (
    <Card
      title={t.title}
      description={t.hint}
      actions={factor.data && <FactorBadge on={factor.data.enrolledAt !== null} />}
    >
      <Async query={factor}>
        {({ enrolledAt, recoveryCodesLeft, required }) =>
          enrolledAt ? (
            <>
              <Text tone={recoveryCodesLeft > FEW_CODES ? 'neutral' : 'warning'}>
                {t.recovery.left(recoveryCodesLeft)}
              </Text>
              <Row>
                <Button onPress={askToRenewCodes}>{t.recovery.renew}</Button>
                <Button variant="quiet" onPress={() => askToTurnOff(required)}>
                  {t.turnOff}
                </Button>
              </Row>
            </>
          ) : (
            <Row>
              <Button onPress={() => modal.open(<EnrolDialog />)}>{t.turnOn}</Button>
            </Row>
          )
        }
      </Async>
    </Card>
  );
});
