import { copyFileSync, cpSync, mkdirSync, readdirSync } from 'node:fs';
import path from 'node:path';
import { binaryPackages, locked } from '../../scripts/release/native-modules.mjs';
import { addRuntime, checkImports } from '../../scripts/release/windows-runtime.mjs';
import { root } from '../../scripts/setup/commands.mjs';
import { expect, test } from '../e2e/support/fixtures';
import { exec, npm } from './support/commands';

test('the real Windows binaries pass the check only with the Visual C++ runtime beside each', async ({
  folder,
}) => {
  const [modules, runtime] = [path.join(folder, 'modules'), path.join(folder, 'runtime')];
  const keytar = (arch: string) => path.join(root, 'node_modules', 'keytar', 'prebuilds', `win32-${arch}`);
  cpSync(keytar('x64'), path.join(modules, 'keytar'), { recursive: true });
  for (const spec of locked(binaryPackages('win32', 'x64'))) {
    const cwd = path.join(modules, spec.includes('libsql') ? 'libsql' : 'argon2');
    mkdirSync(cwd);
    const tarball = (await npm(['pack', '--offline', '--silent', spec], { cwd })).trim();
    await exec('tar', ['-xzf', tarball, '--strip-components=1'], { cwd });
  }
  expect(() => checkImports(modules)).toThrow(/argon2.* needs vcruntime140_1\.dll/);
  expect(() => checkImports(modules)).toThrow(/libsql.* needs vcruntime140\.dll/);

  // Microsoft's files are not to be had on every machine, so another real DLL stands in for each.
  mkdirSync(runtime);
  const provide = (arch: string) => {
    for (const name of ['vcruntime140.dll', 'vcruntime140_1.dll'])
      copyFileSync(path.join(keytar(arch), 'keytar.node'), path.join(runtime, name));
  };
  expect(() => addRuntime(modules, runtime)).toThrow('Install the Visual C++ Redistributable');
  provide('arm64');
  expect(() => addRuntime(modules, runtime)).toThrow('for this processor');
  provide('x64');
  addRuntime(modules, runtime);
  checkImports(modules);
  const added = readdirSync(modules, { recursive: true, encoding: 'utf8' }).filter((name) =>
    name.endsWith('.dll'),
  );
  expect(added.toSorted()).toEqual(
    ['argon2/vcruntime140.dll', 'argon2/vcruntime140_1.dll', 'libsql/vcruntime140.dll'].map((name) =>
      path.normalize(name),
    ),
  );
});
