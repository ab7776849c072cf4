import { copyFileSync, existsSync, readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { Format, NtExecutable } from 'pe-library';

/** What a clean Windows 10 has, of all that our native modules have ever asked for. */
const IN_WINDOWS =
  /^(api-ms-win-.*|advapi32|bcrypt|bcryptprimitives|crypt32|kernel32|ntdll|ole32|shell32|user32|userenv|ws2_32)\.dll$/;
const VISUAL_CPP = /^(vcruntime|msvcp)140\w*\.dll$/;
/** An entry of a binary's import table, and where in it the address of the DLL's name is. */
const ENTRY = { bytes: 20, nameAt: 12 };

/** @param {string} file */
function readBinary(file) {
  return NtExecutable.from(readFileSync(file), { ignoreCert: true });
}

/**
 * The DLLs without which Windows will not load a binary, in lower case.
 * @param {string} file
 */
export function importsOf(file) {
  const binary = readBinary(file);
  /** @param {number} address */
  function bytesAt(address) {
    const section = binary.getAllSections().findLast(({ info }) => info.virtualAddress <= address);
    if (!section?.data) throw new Error(`The imports of ${file} cannot be read.`);
    return Buffer.from(section.data, address - section.info.virtualAddress);
  }
  const { virtualAddress } = binary.newHeader.optionalHeaderDataDirectory.get(
    Format.ImageDirectoryEntry.Import,
  );
  const table = bytesAt(virtualAddress);
  const names = [];
  for (let at = ENTRY.nameAt; table.readUInt32LE(at) !== 0; at += ENTRY.bytes) {
    const name = bytesAt(table.readUInt32LE(at));
    names.push(name.toString('latin1', 0, name.indexOf(0)).toLowerCase());
  }
  return names;
}

/**
 * Windows looks for a native module's DLLs in the module's own folder, not in the app's.
 * @param {string} folder
 */
function unmetImports(folder) {
  return readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((name) => /\.(node|dll)$/.test(name))
    .map((name) => path.join(folder, name))
    .flatMap((file) => importsOf(file).map((dll) => ({ file, dll, place: path.join(file, '..', dll) })))
    .filter(({ dll, place }) => !IN_WINDOWS.test(dll) && !existsSync(place));
}

/**
 * Puts the Visual C++ runtime, which neither Windows nor Electron has, beside each native module that imports it.
 * @param {string} folder
 * @param {string} source the folder with Microsoft's redistributable DLLs
 */
export function addRuntime(folder, source) {
  for (const { file, dll, place } of unmetImports(folder).filter((unmet) => VISUAL_CPP.test(unmet.dll))) {
    const original = path.join(source, dll);
    const processorOf = (/** @type {string} */ name) => readBinary(name).newHeader.fileHeader.machine;
    if (!existsSync(original) || processorOf(original) !== processorOf(file)) {
      throw new Error(
        `${source} has no ${dll} for this processor. Install the Visual C++ Redistributable, or name its folder in OBMEN_VC_RUNTIME.`,
      );
    }
    copyFileSync(original, place);
  }
}

/**
 * Throws if a binary in the folder would not load on a clean Windows.
 * @param {string} folder
 */
export function checkImports(folder) {
  const unmet = unmetImports(folder).map(({ file, dll }) => `${path.relative(folder, file)} needs ${dll}`);
  if (unmet.length > 0) throw new Error(`A clean Windows would not run this package:\n${unmet.join('\n')}`);
}
