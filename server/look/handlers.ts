import type { FileReply } from '#shared/api/file';
import { OWN_ACCENT, paletteOf } from '#shared/look/palette';
import type { Handlers } from '../http/handler';
import { notFound } from '../refusal';
import { removeLogo, setLogo } from './logo';
import { readPicture } from './look';

const png = (bytes: Buffer): FileReply => ({ name: 'logo.png', type: 'image/png', bytes });

function arrows(colour: string): FileReply {
  const { accent, 'on-accent': ink } = paletteOf(colour);
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 32">
<rect width="32" height="32" rx="9" fill="${accent.light}"/>
<path d="M9 12h14l-4-4M23 20H9l4 4" fill="none" stroke="${ink.light}" stroke-width="2.5" stroke-linecap="round" stroke-linejoin="round"/>
</svg>`;
  return { name: 'icon.svg', type: 'image/svg+xml', bytes: Buffer.from(svg) };
}

export const lookHandlers = {
  'look.logo': async ({ view, params }) => {
    const picture = await readPicture(view.db, params.use);
    return picture
      ? png(picture)
      : notFound({ ru: 'У обменника нет логотипа', en: 'The office has no logo' });
  },
  'look.icon': async ({ view }) => {
    const picture = await readPicture(view.db, 'icon');
    return picture ? png(picture) : arrows(view.office.settings.accent || OWN_ACCENT);
  },
  'office.setLogo': ({ service, body, user }) => service.transact((tx) => setLogo(tx, body, user.id)),
  'office.removeLogo': ({ service, user }) =>
    service.transact((tx) => removeLogo(tx, user.id)).then(() => ({})),
} satisfies Handlers;
