import { parseArgs } from 'node:util';

const options = {
  demo: { type: 'boolean', about: 'Open the demo office' },
  api: { type: 'string', value: 'URL', about: "Connect to an office's server: its origin, without /api/v1" },
  kiosk: { type: 'boolean', about: 'Run fullscreen, for a hall kiosk or a cash desk' },
  data: { type: 'string', value: 'DIR', about: 'Keep everything in this folder, config.json included' },
  help: { type: 'boolean', about: 'Print this text' },
  version: { type: 'boolean', about: 'Print the version' },
} as const;

export type Flags = {
  [N in keyof typeof options]?: (typeof options)[N]['type'] extends 'string' ? string : boolean;
};

/** A mistake in the flags or the configuration file. The message is for whoever made it. */
export class SettingsError extends Error {}

export const usage = [
  'Usage: obmen [options] [obmen://link]',
  '',
  ...Object.entries(options).map(
    ([name, option]) =>
      `  --${`${name}${'value' in option ? `=${option.value}` : ''}`.padEnd(12)}${option.about}`,
  ),
].join('\n');

/** Unknown flags pass, because Chromium's own arrive in the same list. */
export function readFlags(args: string[]): Flags {
  const { values } = parseArgs({ args, options, strict: false });
  for (const [name, { type }] of Object.entries(options)) {
    const value = values[name];
    if (value === undefined) continue;
    if (type === 'boolean' && value !== true) throw new SettingsError(`--${name} takes no value.`);
    if (type === 'string' && (typeof value !== 'string' || value === '' || value.startsWith('--'))) {
      throw new SettingsError(`--${name} needs a value.`);
    }
  }
  return values as Flags;
}
