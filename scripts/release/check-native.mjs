import { existsSync } from 'node:fs';
import path from 'node:path';
import { Arch } from 'electron-builder';
import { binaryPackages } from './native-modules.mjs';
import { addRuntime, checkImports } from './windows-runtime.mjs';

/**
 * Fails a package that lacks a native module for its target, or a DLL that one imports. Either would otherwise
 * show only on a user's machine.
 * @param {import('electron-builder').AfterPackContext} context
 */
export default function checkNative({ packager, appOutDir, electronPlatformName: platform, arch }) {
  const modules = path.join(packager.getResourcesDir(appOutDir), 'app.asar.unpacked', 'node_modules');
  const needed = [...binaryPackages(platform, Arch[arch]), `keytar/prebuilds/${platform}-${Arch[arch]}`];
  const missing = needed.filter((name) => !existsSync(path.join(modules, name)));
  if (missing.length > 0) {
    throw new Error(`The package lacks ${missing.join(', ')}. Build each system's package on that system.`);
  }
  if (platform !== 'win32') return;
  // The Redistributable installs its files there.
  addRuntime(modules, process.env.OBMEN_VC_RUNTIME ?? path.join(process.env.SystemRoot ?? '', 'System32'));
  checkImports(modules);
}
