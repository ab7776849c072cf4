import { existsSync, readFileSync, statSync } from 'node:fs';
import path from 'node:path';
import { z } from 'zod';
import { isLoopback } from '#shared/api/loopback';
import { messageOf } from '../log';
import { writeJson } from '../storage/store';
import { authSettings } from './auth-settings';
import type { BuiltIn } from './built-in';
import { type Flags, SettingsError } from './flags';

const MAX_FILE_BYTES = 1024 * 1024;

const origin = z
  .url({ protocol: /^https?$/, abort: true, error: 'Must be an address such as https://office.example.com' })
  .transform((address) => new URL(address))
  .refine(
    (url) => url.href === `${url.origin}/`,
    'Must be an origin alone, without /api/v1 or any other path',
  )
  .transform((url) => url.origin);

const feed = z
  .url({ protocol: /^https?$/, abort: true, error: 'Must be an address such as https://example.com/obmen/' })
  .refine((address) => !/[@?#]/.test(address), 'Must be the address of a folder, with no password or query');

/** A new setting is a line here, and one in docs/configuration.md. */
const settings = z.strictObject({
  demo: z.boolean().default(false),
  own: z.boolean().default(false),
  api: origin.optional(),
  kiosk: z.boolean().default(false),
  branchId: z.int().positive().optional(),
  idleSeconds: z.number().min(2).max(3600).default(60),
  lockSeconds: z.number().min(2).max(3600).optional(),
  startAtLogin: z.boolean().optional(),
  data: z.string().min(1).optional(),
  allowPlainHttp: z.boolean().default(false),
  requestTimeoutSeconds: z.number().min(1).max(600).default(20),
  updateFeed: feed.nullable().optional(),
  updateIntervalSeconds: z.number().min(1).max(604_800).default(3600),
  auth: authSettings.prefault({}),
});

export interface Configuration extends z.output<typeof settings> {
  /** The absolute path of the folder with all that the app stores. */
  data: string;
  /** Where the configuration file is, or would be. */
  file: string;
  builtIn: BuiltIn;
}

function check<T>(schema: z.ZodType<T>, value: unknown, source: string): T {
  const result = schema.safeParse(value);
  if (!result.success) throw new SettingsError(`${source}\n${z.prettifyError(result.error)}`);
  return result.data;
}

function readJson(file: string): unknown {
  if (!existsSync(file)) return {};
  if (statSync(file).size > MAX_FILE_BYTES) throw new SettingsError(`${file} is larger than 1 MB.`);
  try {
    // TextDecoder drops the byte order mark that Notepad may write.
    return JSON.parse(new TextDecoder().decode(readFileSync(file)));
  } catch (error) {
    throw new SettingsError(`${file} cannot be read as JSON: ${messageOf(error)}`);
  }
}

function refusePlainHttp({ api, auth }: Configuration): void {
  for (const address of [api, auth.login.url, auth.user.url, auth.refresh.url, auth.logout?.url]) {
    if (!address || address.startsWith('/')) continue;
    const url = new URL(address);
    if (url.protocol === 'http:' && !isLoopback(url)) {
      throw new SettingsError(
        `${url.origin} would carry passwords unencrypted. Use https, or set "allowPlainHttp": true in config.json.`,
      );
    }
  }
}

/** Reads config.json from the data folder, and lays it over what is built in and the flags over both. */
export function readConfiguration(flags: Flags, defaultFolder: string, builtIn: BuiltIn = {}): Configuration {
  const folder = path.resolve(flags.data ?? defaultFolder);
  const file = path.join(folder, 'config.json');
  const saved = check(settings, readJson(file), `${file} has a mistake:`);
  const api = check(origin.optional(), flags.api, '--api has a mistake:');

  // An office named by a flag replaces the file's, whichever kind each is.
  const named = flags.demo || api ? { demo: flags.demo ?? false, own: false, api } : saved;
  const office =
    named.demo || named.own || named.api ? named : { ...named, api: origin.optional().parse(builtIn.api) };
  if (office.demo && office.api) throw new SettingsError('Choose either demo or api, not both.');
  if (office.own && (office.demo || office.api))
    throw new SettingsError(`${file} has own beside demo or api. Choose one.`);

  const configuration = {
    ...saved,
    demo: office.demo,
    own: office.own,
    api: office.api,
    // The embedded service speaks the default dialect, whatever the file says about another server.
    auth: office.api ? saved.auth : authSettings.parse({}),
    kiosk: flags.kiosk ?? saved.kiosk,
    data: flags.data ? folder : path.resolve(folder, saved.data ?? '.'),
    updateFeed: saved.updateFeed === undefined ? builtIn.updateFeed : saved.updateFeed,
    file,
    builtIn,
  };
  if (!configuration.allowPlainHttp) refusePlainHttp(configuration);
  return configuration;
}

export type OfficeSettings = Partial<Pick<Configuration, 'demo' | 'own' | 'api' | 'allowPlainHttp'>>;

/** Names the branch that this device stands in, leaving the rest of config.json as it is. */
export function saveBranch(configuration: Configuration, branchId: number): Configuration {
  const { file } = configuration;
  writeJson(file, { ...(readJson(file) as object), branchId });
  return { ...configuration, branchId };
}

/** Names another office in config.json, leaving the rest of the file as it is. */
export function saveOffice(configuration: Configuration, office: OfficeSettings): Configuration {
  const { file, data, kiosk, builtIn } = configuration;
  const { demo: _demo, own: _own, api, auth, ...rest } = readJson(file) as z.input<typeof settings>;
  // Another server's sign-in addresses would be sent this one's passwords.
  writeJson(file, { ...rest, ...office, auth: office.api && office.api !== api ? undefined : auth });
  return { ...readConfiguration({ kiosk }, path.dirname(file), builtIn), data };
}
