import { createHash } from 'node:crypto';
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { electronSwitches } from '../../../scripts/setup/electron.mjs';
import { npm } from './commands';
import { DEBUG_SWITCH, end } from './outside';
import { NEXT_VERSION, type Release, test as base } from './release';

export const MANIFEST = process.arch === 'x64' ? 'latest-linux.yml' : `latest-linux-${process.arch}.yml`;
export const DOWNLOAD = 'Obmen-next.AppImage';

/**
 * Making an AppImage needs tools from GitHub, so a script stands in for each. It does what the updater sees of the
 * real one: it sets `APPIMAGE` to its own path and runs that version.
 */
export class Installed {
  readonly file: string;
  readonly old: string;
  readonly next: string;
  readonly env: Record<string, string>;
  readonly #pidFile: string;

  constructor(
    private readonly release: Release,
    private readonly folder: string,
  ) {
    this.file = path.join(folder, 'Obmen.AppImage');
    this.#pidFile = path.join(folder, 'next.pid');
    this.env = { XDG_CACHE_HOME: path.join(folder, 'cache'), XDG_CONFIG_HOME: path.join(folder, 'config') };
    this.old = `#!/bin/sh\nAPPIMAGE="$0" exec "${release.inspectable}" "$@"\n`;
    this.next = [
      '#!/bin/bash',
      // Playwright would wait for ever on its connections to the old version, which this one inherits.
      'for fd in $(ls /proc/$$/fd); do ((fd > 2 && fd < 255)) && eval "exec $fd>&-"; done',
      `echo $$ > "${this.#pidFile}"`,
      `APPIMAGE="$0" exec "${release.next}" ${electronSwitches.join(' ')} ${DEBUG_SWITCH} "$@"`,
      '#'.repeat(4_000_000),
    ].join('\n');
    writeFileSync(this.file, this.old, { mode: 0o755 });
    release.feed.reset();
  }

  get holds() {
    return { [this.old]: 'old', [this.next]: 'next' }[readFileSync(this.file, 'utf8')];
  }

  /** Puts the next version on the feed, signed by the project's own command. A null key leaves it unsigned. */
  async publish({ version = NEXT_VERSION, key = this.release.privateKey as string | null } = {}) {
    const dist = mkdtempSync(path.join(this.folder, 'dist-'));
    const manifest = path.join(dist, MANIFEST);
    const sha512 = createHash('sha512').update(this.next).digest('base64');
    const file = `  - url: ${DOWNLOAD}\n    sha512: ${sha512}\n    size: ${this.next.length}`;
    writeFileSync(manifest, `version: ${version}\nfiles:\n${file}\npath: ${DOWNLOAD}\nsha512: ${sha512}\n`);
    if (key) await npm(['run', 'release:sign', '--', key, dist]);
    this.release.feed.files.set(DOWNLOAD, Buffer.from(this.next)).set(MANIFEST, readFileSync(manifest));
  }

  /** Ends the version that the update started. */
  async stop() {
    if (existsSync(this.#pidFile)) await end(Number(readFileSync(this.#pidFile, 'utf8')));
    rmSync(this.#pidFile, { force: true });
  }
}

export const test = base.extend<{ installed: Installed }>({
  installed: async ({ release, folder }, use) => {
    const installed = new Installed(release, folder);
    await use(installed);
    await installed.stop();
  },
});
