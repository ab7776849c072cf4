import { closeSync, copyFileSync, fsyncSync, openSync, renameSync, rmSync } from 'node:fs';
import { AppImageUpdater } from 'electron-updater';
import { ownAppImage } from './own-app-image';

/**
 * electron-updater deletes the old AppImage before it moves the new one in, so a full disk or a power cut would
 * leave no app at all. It also renames the file, which breaks shortcuts. This one swaps it in place, in one step.
 */
export class InPlaceAppImageUpdater extends AppImageUpdater {
  protected override doInstall(): boolean {
    const image = ownAppImage();
    if (!image || !this.installerPath) return false;
    const staged = `${image}.new`;
    try {
      copyFileSync(this.installerPath, staged);
      const file = openSync(staged, 'r');
      fsyncSync(file);
      closeSync(file);
      renameSync(staged, image);
    } finally {
      rmSync(staged, { force: true });
    }
    return true;
  }
}
