import { Download } from 'lucide-react';
import { observer } from 'mobx-react-lite';
import { useState, type ReactNode } from 'react';
import { call } from '../../data/client';
import { Button } from '../../ui/button';
import { Row } from '../../ui/layout';
import { Notice } from '../../ui/notice';
import { t } from './texts';

/**
 * Offers a downloaded update. One that is put off stays on the About page, and is offered again at the next
 * start.
 */
export default observer(function UpdateOffer({ version }: { version: string }): ReactNode {
  const [putOff, setPutOff] = useState<string>();
  if (putOff === version) return null;
  const actions = (
    <Row>
      <Button variant="quiet" onPress={() => setPutOff(version)}>
        {t.later}
      </Button>
      <RestartButton />
    </Row>
  );
  return (
    <Notice icon={Download} title={t.ready(version)} action={actions}>
      {t.readyHint}
    </Notice>
  );
});

export const RestartButton = observer(function RestartButton(): ReactNode {
  return (
    <Button variant="primary" onPress={() => call('/front-api/updates/install')}>
      {t.restart}
    </Button>
  );
});
