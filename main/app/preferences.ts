import path from 'node:path';
import { nativeTheme } from 'electron';
import { type Preferences, preferences } from '#shared/bridge/preferences';
import type { Store } from '#shared/visit/store';
import type { Configuration } from '../config/configuration';
import type { Log } from '../log';
import { fileStore, memoryStore } from '../storage/store';

export interface PreferenceStore extends Store<Preferences> {
  /** Undoes a kiosk visitor's choices. */
  reset(): void;
}

/** The theme goes to Chromium, so that the page has only `prefers-color-scheme` to follow. */
export function openPreferences({ data, kiosk }: Configuration, log: Log): PreferenceStore {
  const defaults: Preferences = { language: 'ru', theme: 'system' };
  const saved = fileStore(path.join(data, 'preferences.json'), preferences, defaults, log);
  const store = kiosk ? memoryStore(saved.get()) : saved;
  const set = (value: Preferences): void => {
    store.set(value);
    nativeTheme.themeSource = value.theme;
  };
  nativeTheme.themeSource = store.get().theme;
  return { get: () => store.get(), set, reset: () => set(saved.get()) };
}
