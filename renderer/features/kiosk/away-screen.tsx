import { observer } from 'mobx-react-lite';
import { useEffect, useState, type ReactNode } from 'react';
import { useRoot } from '../../stores/root';
import { Spinner } from '../../ui/spinner';
import { Corner, Cover, CoverMessage } from './cover';
import { ExitButton, FinishButton } from './kiosk-buttons';
import { t } from './texts';

/** A shorter outage does not cover the page. */
const GRACE_MS = 2000;
const RETRY_MS = 10_000;

/** Whether the service has been out of reach for a while. */
export function useIsAway(): boolean {
  const { state, catalogue } = useRoot();
  const isLost = !state.online || (!catalogue.loaded && catalogue.error !== undefined);
  const [hasLasted, setHasLasted] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setHasLasted(isLost), isLost ? GRACE_MS : 0);
    return () => clearTimeout(timer);
  }, [isLost]);
  return isLost && hasLasted;
}

export const AwayScreen = observer(function AwayScreen({ inUse }: { inUse: boolean }): ReactNode {
  const { catalogue } = useRoot();
  // Main reopens the stream by itself, but a service can also be up and fail to give its rates.
  useEffect(() => {
    const timer = setInterval(() => void catalogue.reload(), RETRY_MS);
    return () => clearInterval(timer);
  }, [catalogue]);
  return (
    <Cover label={t.away}>
      {/* First, so that the focus is not on Finish for a visitor who is still typing. */}
      <Corner>
        <ExitButton />
      </Corner>
      <CoverMessage sign={<Spinner />} title={t.away}>
        <p>{t.awayHint}</p>
        {inUse && <FinishButton size="large" wide />}
      </CoverMessage>
    </Cover>
  );
});
