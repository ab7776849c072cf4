import { observer } from 'mobx-react-lite';
import { useLayoutEffect } from 'react';
import { showTimesIn } from '../../i18n/times';
import { useRoot } from '../../stores/root';
import { officeZone } from './office-zone';

/** While it is on the screen, times follow the office's wall clock, as they do on receipts. */
export default observer(function OfficeTime({ timeZone }: { timeZone?: string }): null {
  const branches = useRoot().catalogue.everyBranch;
  useLayoutEffect(() => {
    const own = new Intl.DateTimeFormat().resolvedOptions().timeZone;
    showTimesIn(timeZone ?? officeZone(branches, Date.now(), own));
    return () => showTimesIn(undefined);
  }, [timeZone, branches]);
  return null;
});
