import { observable, runInAction } from 'mobx';
import type { Logo } from '#shared/look/calls';
import type { LogoUse } from '#shared/look/logo';
import { call } from '../../data/client';

type Shown = Exclude<LogoUse, 'icon'>;

/** The logo as data addresses, which a printout can carry. Not in a store, because slips are drawn outside the app's tree. */
export const logoPictures = observable.map<Shown, string>();

let wanted: Logo['digest'] | undefined;

function addressOf(picture: Blob): Promise<string> {
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.readAsDataURL(picture);
  });
}

async function fetchPicture(use: Shown): Promise<[Shown, string]> {
  const { bytes, type } = await call('look.logo', { params: { use } });
  return [use, await addressOf(new Blob([new Uint8Array(bytes)], { type }))];
}

/** A logo that cannot be fetched is done without, until the next call. */
export async function loadLogo(digest: Logo['digest'] | undefined): Promise<void> {
  if (digest === wanted) return;
  wanted = digest;
  try {
    const pictures = digest ? await Promise.all([fetchPicture('screen'), fetchPicture('paper')]) : [];
    if (digest === wanted) runInAction(() => logoPictures.replace(pictures));
  } catch {
    if (digest === wanted) wanted = '';
  }
}
