import { realpathSync } from 'node:fs';
import type { KeyPlace } from '../office/keyring';
import { parent } from '../parent';
import { OfficeKey } from '../sealing/office-key';
import { appKeychain, commandKeychain } from '../unlocking/keychains';
import type { Options } from './options';
import { readKeyText } from './read-key-text';

function keyIn(text: string, source: string): OfficeKey {
  if (OfficeKey.isText(text)) return OfficeKey.fromText(text);
  throw new Error(`${source} does not hold a key, which is 32 bytes in base64: openssl rand -base64 32`);
}

/** A key is never an argument, which other users of the machine could see. */
export function keyPlaceOf({ keyFile, demo }: Options): Omit<KeyPlace, 'folder'> {
  if (parent) return { keychain: appKeychain(parent) };
  const keychain = commandKeychain();
  // The variables belong to a real office.
  const { OBMEN_KEY, OBMEN_KEY_FILE } = demo ? {} : process.env;
  const file = keyFile ?? OBMEN_KEY_FILE;
  if (file) return { keychain, givenKey: keyIn(readKeyText(file), file), keyFile: realpathSync(file) };
  return { keychain, givenKey: OBMEN_KEY ? keyIn(OBMEN_KEY, 'OBMEN_KEY') : undefined };
}
