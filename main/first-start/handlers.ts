import type { OfficeChoice } from '#shared/first-start/front-calls';
import { Refusal } from '../api/refusal';
import type { FrontHandlers } from '../bridge/front-handler';
import { type OfficeSettings, saveOffice } from '../config/configuration';
import type { FrontServer } from '../front-server';
import { checkServer, serverOrigin } from './server-address';

/** A manager may; so may anyone where there is no working office to keep them to. */
async function mayChoose(front: FrontServer): Promise<boolean> {
  const { kiosk, office, session } = front.state;
  if (kiosk) return false;
  if (!office || office.kind === 'demo' || session.user?.staff === 'manager') return true;
  return front.visit.office.call('founding.state', {}).then(
    ({ hasManager }) => !hasManager,
    // An own office that will not start is most often being served by `obmen serve`.
    () => office.kind === 'own',
  );
}

async function settingsFor(front: FrontServer, choice: OfficeChoice): Promise<OfficeSettings> {
  if (choice.kind !== 'server') return { [choice.kind]: true };
  const api = serverOrigin(choice.address, choice.allowPlainHttp);
  await checkServer(front.transportTo({ origin: async () => api }));
  return { api, ...(choice.allowPlainHttp && { allowPlainHttp: true }) };
}

export function firstStartHandlers(front: FrontServer): FrontHandlers<'/front-api/first-start/'> {
  return {
    async '/front-api/first-start/choose'(choice) {
      if (!(await mayChoose(front))) throw Refusal.of('forbidden');
      const settings = await settingsFor(front, choice);
      await front.changeOffice(saveOffice(front.parts.configuration, settings));
    },
    async '/front-api/first-start/manager'(account) {
      const { configuration, office } = front.parts;
      if (configuration.kiosk || !configuration.own || !office.embedded) throw Refusal.of('forbidden');
      const problem = await office.embedded.makeFirstManager(account);
      if (problem) throw new Refusal(400, 'invalid', problem);
    },
  };
}
