import type { FrontHandlers } from '#shared/bridge/front-table';
import { type DiagnosticsParts, saveDiagnostics, systemName } from './diagnostics';

export function aboutHandlers(parts: DiagnosticsParts): FrontHandlers<'/front-api/about/'> {
  return {
    '/front-api/about/system': () => ({ system: systemName(), electron: process.versions.electron }),
    '/front-api/about/save-diagnostics': async () => ({ file: await saveDiagnostics(parts) }),
  };
}
