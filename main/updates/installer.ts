import { autoUpdater, CancellationToken, type AppUpdater, type UpdateInfo } from 'electron-updater';
import { messageOf } from '../log';
import { InPlaceAppImageUpdater } from './app-image-updater';
import { UpdateFailure } from './failure';
import { ownAppImage } from './own-app-image';
import { type Feed, SignedFeed } from './signed-feed';

/** Chromium would wait for ever on a connection that has gone silent. */
const STALL_MS = 5 * 60_000;

/** electron-updater, made to do nothing unasked. It is heavy, so this module is loaded at the first check. */
export class Installer {
  readonly #updater: AppUpdater = ownAppImage() ? new InPlaceAppImageUpdater() : autoUpdater;

  constructor(feed: Feed) {
    Object.assign(this.#updater, {
      logger: null,
      autoDownload: false,
      // A shutdown can cut an install off halfway.
      autoInstallOnAppQuit: false,
      allowDowngrade: false,
      // Block maps are not covered by the signature.
      disableDifferentialDownload: true,
      disableWebInstaller: true,
    } satisfies Partial<AppUpdater>);
    this.#updater.setFeedURL({ provider: 'custom', updateProvider: SignedFeed, ...feed });
  }

  /** The feed's release, if it is newer than the running one. */
  async find(): Promise<UpdateInfo | undefined> {
    const result = await this.#updater.checkForUpdates();
    return result?.isUpdateAvailable ? result.updateInfo : undefined;
  }

  /** Fetches what `find` found, and checks it against the signed checksum. */
  async download({ files }: UpdateInfo, onProgress: (percent: number) => void): Promise<void> {
    const maxBytes = Math.max(...files.map(({ size }) => size ?? Infinity));
    const token = new CancellationToken();
    const stall = setTimeout(() => token.cancel(), STALL_MS);
    this.#updater.on('download-progress', ({ percent, total }) => {
      stall.refresh();
      if (total > maxBytes) token.cancel();
      else onProgress(Math.floor(percent));
    });
    try {
      await this.#updater.downloadUpdate(token);
    } catch (error) {
      const isMismatch = (error as { code?: string }).code === 'ERR_CHECKSUM_MISMATCH';
      const cause = token.cancelled ? 'the download stalled, or is larger than signed' : messageOf(error);
      throw new UpdateFailure(isMismatch ? 'checksum' : 'download', cause);
    } finally {
      clearTimeout(stall);
      this.#updater.removeAllListeners('download-progress');
    }
  }

  /** Installs and quits. The system's installers start the new version themselves; an AppImage is left to the caller. */
  install(onFailure: (error: Error) => void): void {
    this.#updater.once('error', onFailure);
    this.#updater.quitAndInstall(true, true);
  }
}
