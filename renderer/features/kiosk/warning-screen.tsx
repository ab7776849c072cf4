import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import { Button } from '../../ui/button';
import { Grid } from '../../ui/layout';
import { attend, attendOnKey } from './attend';
import { Cover, CoverMessage } from './cover';
import { FinishButton } from './kiosk-buttons';
import { t } from './texts';

export const WarningScreen = observer(function WarningScreen({
  secondsLeft,
}: {
  secondsLeft: number;
}): ReactNode {
  const countdown = (
    <span role="timer" aria-label={t.secondsLeft}>
      {secondsLeft}
    </span>
  );
  return (
    <Cover label={t.stillHere} sheer onKey={attendOnKey}>
      <CoverMessage sign={countdown} title={t.stillHere}>
        <p>{t.wipeAhead}</p>
        <Grid columns={2}>
          <Button variant="primary" size="large" wide onPress={attend}>
            {t.carryOn}
          </Button>
          <FinishButton size="large" wide />
        </Grid>
      </CoverMessage>
    </Cover>
  );
});
