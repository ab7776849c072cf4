import type { Logo, Look } from '#shared/look/calls';
import type { LogoUse } from '#shared/look/logo';
import { paletteOf } from '#shared/look/palette';
import type { Db } from '../db/database';
import type { View } from '../office/transact';

function readLogo(db: Db): Promise<Logo | undefined> {
  return db.selectFrom('logo').select(['digest', 'width', 'height']).executeTakeFirst();
}

export async function readPicture(db: Db, use: LogoUse): Promise<Buffer | undefined> {
  return (await db.selectFrom('logo').select(use).executeTakeFirst())?.[use];
}

export async function readLook({ db, office: { settings } }: View): Promise<Look> {
  return {
    palette: settings.accent ? paletteOf(settings.accent) : undefined,
    logo: await readLogo(db),
    publicAddress: settings.publicAddress || undefined,
  };
}
