import type { FrontHandlers } from '#shared/bridge/front-table';
import type { AppState } from '#shared/bridge/state';
import type { OfficeChoice } from '#shared/first-start/front-calls';
import { CallFailure } from '#shared/visit/call-failure';
import type { OfficeClient } from '#shared/visit/office-client';
import type { Transport } from '../api/transport';
import { type Configuration, type OfficeSettings, saveOffice } from '../config/configuration';
import type { EmbeddedService } from '../service/embedded-service';
import { checkServer, serverOrigin } from './server-address';

export interface FirstStartParts {
  configuration: Configuration;
  state: () => AppState;
  client: OfficeClient;
  embedded?: EmbeddedService;
  transportTo: (origin: string) => Transport;
  /** Undefined if the person thought better of it. */
  chooseFile: () => Promise<string | undefined>;
  changeOffice: (configuration: Configuration) => Promise<void>;
}

/** Only a manager may leave a working office. Anyone may leave the demo, or an office that has no manager yet. */
async function mayChoose({ state, client }: FirstStartParts): Promise<boolean> {
  const { kiosk, office, session } = state();
  if (kiosk) return false;
  if (!office || office.kind === 'demo' || session.user?.permissions.includes('manage-office')) return true;
  return client.call('founding.state', {}).then(
    ({ hasManager }) => !hasManager,
    // An own office that will not start is most often being served by `obmen serve`.
    () => office.kind === 'own',
  );
}

async function settingsFor(parts: FirstStartParts, choice: OfficeChoice): Promise<OfficeSettings> {
  if (choice.kind !== 'server') return { [choice.kind]: true };
  const api = serverOrigin(choice.address, choice.allowPlainHttp);
  await checkServer(parts.transportTo(api));
  return { api, ...(choice.allowPlainHttp && { allowPlainHttp: true }) };
}

export function firstStartHandlers(parts: FirstStartParts): FrontHandlers<'/front-api/first-start/'> {
  return {
    async '/front-api/first-start/choose'(choice) {
      if (!(await mayChoose(parts))) throw CallFailure.of('forbidden');
      const settings = await settingsFor(parts, choice);
      await parts.changeOffice(saveOffice(parts.configuration, settings));
    },
    async '/front-api/first-start/unlock'({ recoveryKey }) {
      const problem = await parts.embedded?.unlock(recoveryKey);
      if (!problem) return;
      const fields = recoveryKey && { recoveryKey: [problem[parts.state().preferences.language]] };
      throw new CallFailure(400, 'invalid', problem, fields ? { fields } : {});
    },
    async '/front-api/first-start/restore'({ recoveryKey }) {
      const { configuration, embedded, client } = parts;
      if (configuration.kiosk || !configuration.own || !embedded) throw CallFailure.of('forbidden');
      // Or anyone at the desk could take a working office back in time.
      if ((await client.call('founding.state', {})).hasManager) throw CallFailure.of('forbidden');
      const file = await parts.chooseFile();
      const problem = file && (await embedded.restore(file, recoveryKey.trim()));
      if (problem) throw new CallFailure(409, 'cannot_restore', problem);
      return { restored: Boolean(file) };
    },
    async '/front-api/first-start/manager'(account) {
      const { configuration, embedded } = parts;
      if (configuration.kiosk || !configuration.own || !embedded) throw CallFailure.of('forbidden');
      const problem = await embedded.makeFirstManager(account);
      if (problem) throw new CallFailure(400, 'invalid', problem);
    },
  };
}
