import path from 'node:path';
import { text } from 'node:stream/consumers';
import { net } from 'electron';
import type { AppUpdater } from 'electron-updater';
import { GenericProvider } from 'electron-updater/out/providers/GenericProvider';
import type { ProviderRuntimeOptions } from 'electron-updater/out/providers/Provider';
import { UpdateFailure } from './failure';
import { verifiedManifest } from './signature.mjs';

const MAX_MANIFEST_BYTES = 256 * 1024;
const MANIFEST_TIMEOUT_MS = 30_000;

export interface Feed {
  url: string;
  publicKey: string;
}

async function* limited(body: AsyncIterable<Uint8Array>): AsyncIterable<Uint8Array> {
  let bytes = 0;
  for await (const chunk of body) {
    bytes += chunk.length;
    if (bytes > MAX_MANIFEST_BYTES) throw new UpdateFailure('feed', 'the manifest is larger than 256 KB');
    yield chunk;
  }
}

/** A folder on a web server, whose manifest is parsed only after its signature is verified. */
export class SignedFeed extends GenericProvider {
  readonly #publicKey: string;

  constructor(options: object, updater: AppUpdater, runtime: ProviderRuntimeOptions) {
    const { url, publicKey } = options as Feed;
    super({ provider: 'generic', url }, updater, runtime);
    this.#publicKey = publicKey;
  }

  protected override async httpRequest(url: URL): Promise<string> {
    const name = path.posix.basename(url.pathname);
    const { ok, status, body } = await net.fetch(url.href, {
      credentials: 'omit',
      signal: AbortSignal.timeout(MANIFEST_TIMEOUT_MS),
    });
    if (!ok || !body) throw new UpdateFailure('feed', `the feed answered ${status} for ${name}`);
    const manifest = verifiedManifest(name, await text(limited(body)), this.#publicKey);
    if (manifest === undefined)
      throw new UpdateFailure('signature', `${name} is not signed with the app's key`);
    return manifest;
  }
}
