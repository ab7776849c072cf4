import type { FrontHandlers } from '../bridge/front-handler';
import type { FrontServer } from '../front-server';
import { saveDiagnostics, systemName } from './diagnostics';

export function aboutHandlers(front: FrontServer): FrontHandlers<'/front-api/about/'> {
  return {
    '/front-api/about/system': () => ({ system: systemName(), electron: process.versions.electron }),
    '/front-api/about/save-diagnostics': async () => ({ file: await saveDiagnostics(front) }),
  };
}
