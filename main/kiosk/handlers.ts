import type { FrontHandlers } from '#shared/bridge/front-table';
import { CallFailure } from '#shared/visit/call-failure';
import type { Kiosk } from './kiosk';

export function kioskHandlers(running: Kiosk | undefined): FrontHandlers<'/front-api/kiosk/'> {
  const kiosk = (): Kiosk => {
    if (!running) throw CallFailure.of('forbidden');
    return running;
  };
  return {
    '/front-api/kiosk/attend': () => kiosk().attend(),
    '/front-api/kiosk/finish': () => kiosk().finish(),
    '/front-api/kiosk/lock': () => kiosk().lock(),
    '/front-api/kiosk/unlock': (credentials) => kiosk().unlock(credentials),
    '/front-api/kiosk/leaving': (leaving) => kiosk().setLeaving(leaving),
    '/front-api/kiosk/exit': ({ pin }) => kiosk().exit(pin),
    '/front-api/kiosk/set-pin': ({ pin }) => kiosk().setPin(pin),
    '/front-api/kiosk/set-branch': ({ branchId }) => kiosk().setBranch(branchId),
  };
}
