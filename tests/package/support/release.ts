import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { createPackageWithOptions, extractAll } from '@electron/asar';
import { flipFuses, FuseV1Options, FuseVersion } from '@electron/fuses';
import { test as base } from '../../e2e/support/fixtures';
import { Office } from '../../e2e/support/office';
import { exec, npm } from './commands';
import { Feed } from './feed';

export const NEXT_VERSION = '99.0.0';

/** One run of `npm run package`, outside the checkout, and what is derived from it. */
export interface Release {
  /** The executable as users get it. */
  fused: string;
  /** The same but for the inspect fuse, which Playwright needs. */
  inspectable: string;
  /** `inspectable` under the number `NEXT_VERSION`. */
  next: string;
  privateKey: string;
  /** The built-in feed and API host. */
  feed: Feed;
  office: Office;
}

async function renumber(from: string, to: string) {
  await exec('cp', ['-al', from, to]);
  const asar = path.join(to, 'resources', 'app.asar');
  const files = `${to}-files`;
  extractAll(asar, files);
  const manifest = path.join(files, 'package.json');
  writeFileSync(
    manifest,
    JSON.stringify({ ...JSON.parse(readFileSync(manifest, 'utf8')), version: NEXT_VERSION }),
  );
  for (const linked of [asar, `${asar}.unpacked`]) rmSync(linked, { recursive: true });
  await createPackageWithOptions(files, asar, { unpack: '*.node' });
}

export const test = base.extend<object, { release: Release }>({
  release: [
    async ({}, use) => {
      const folder = mkdtempSync(path.join(tmpdir(), 'obmen-release-'));
      const at = (...names: string[]) => path.join(folder, ...names);
      const [feed, office] = [new Feed(), new Office(at('office'))];
      try {
        await Promise.all([feed.start(), office.start()]);
        const printed = await npm(['run', '-s', 'release:keys', '--', at('key.pem')]);
        const env = {
          OBMEN_API: office.url,
          OBMEN_UPDATE_FEED: feed.url,
          OBMEN_UPDATE_KEY: printed.trim().split('=')[1],
        };
        await npm(['run', 'package', '--', `-c.directories.output=${at('dist')}`], { env });
        const unpacked = at(
          'dist',
          process.arch === 'x64' ? 'linux-unpacked' : `linux-${process.arch}-unpacked`,
        );
        cpSync(unpacked, at('inspectable'), { recursive: true });
        await flipFuses(at('inspectable', 'obmen'), {
          version: FuseVersion.V1,
          [FuseV1Options.EnableNodeCliInspectArguments]: true,
        });
        await renumber(at('inspectable'), at('next'));
        await use({
          fused: path.join(unpacked, 'obmen'),
          inspectable: at('inspectable', 'obmen'),
          next: at('next', 'obmen'),
          privateKey: at('key.pem'),
          feed,
          office,
        });
      } finally {
        feed.stop();
        await office.stop();
        rmSync(folder, { recursive: true, force: true });
      }
    },
    { scope: 'worker', timeout: 400_000 },
  ],
});
