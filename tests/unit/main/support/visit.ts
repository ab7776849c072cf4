import { expect, onTestFinished } from 'vitest';
import { Network, type SystemNetwork } from '#main/api/network';
import { Transport } from '#main/api/transport';
import { AuthClient } from '#main/auth/auth-client';
import type { Keytar } from '#main/auth/keychain';
import { authSettings } from '#main/config/auth-settings';
import { desktopStorage, type VisitStorage } from '#main/visit/storage';
import { Visit } from '#main/visit/visit';
import type { Push } from '#shared/bridge/bridge';
import { temporaryFolder } from './loopback';

export const silentLog = { info() {}, warn() {}, error() {} };

export function eventually<T>(read: () => T) {
  return expect.poll(read, { timeout: 20_000, interval: 10 });
}

/** keytar's calls over a map. The real Secret Service is in the end-to-end tests. */
export function memoryKeytar(initial: Record<string, string> = {}) {
  const entries = new Map(Object.entries(initial));
  const keytar: Keytar = {
    getPassword: async (_service, name) => entries.get(name) ?? null,
    setPassword: async (_service, name, value) => void entries.set(name, value),
    deletePassword: async (_service, name) => entries.delete(name),
  };
  return { ...keytar, entries };
}

export function transportTo(
  url: string,
  { timeoutMs = 20_000, ...system }: Partial<SystemNetwork> & { timeoutMs?: number } = {},
) {
  const network = new Network({ resolveProxy: async () => 'DIRECT', certificates: () => [], ...system });
  return new Transport({ origin: async () => url, network, language: () => 'en', timeoutMs });
}

export interface VisitOptions {
  data?: string;
  keytar?: ReturnType<typeof memoryKeytar>;
  storage?: Partial<VisitStorage>;
  auth?: object;
  isShared?: boolean;
  timeoutMs?: number;
}

/** A desktop's visit, as main puts it together. */
export async function openVisit(url: string, options: VisitOptions = {}) {
  const { data = temporaryFolder(), keytar = memoryKeytar(), timeoutMs } = options;
  const transport = transportTo(url, { timeoutMs });
  const pushes: Push[] = [];
  /** Who had the screen after each. */
  const changesOfPerson: string[] = [];
  const visit: Visit = new Visit({
    partition: '',
    storage: {
      ...desktopStorage({ data, office: 'test', log: silentLog }, async () => keytar),
      ...options.storage,
    },
    transport,
    auth: new AuthClient(transport, authSettings.parse(options.auth ?? {})),
    log: silentLog,
    push: (push) => pushes.push(push),
    onChange() {},
    isShared: options.isShared ?? false,
    onPersonChanged: () => changesOfPerson.push(visit.session.state.user?.email ?? 'guest'),
  });
  onTestFinished(() => visit.close());
  await visit.session.restored;
  return {
    visit,
    session: visit.session,
    data,
    keytar,
    changesOfPerson,
    pushed: <T extends Push['type']>(type: T) =>
      pushes.filter((push): push is Extract<Push, { type: T }> => push.type === type),
    /** Another visit on the same folder and keychain, as after a restart or a crash. */
    restart: () => {
      visit.close();
      return openVisit(url, { ...options, data, keytar });
    },
  };
}
