import { z } from 'zod';
import { defineCalls } from '../api/call';
import { empty } from '../api/fields';
import { fileReply } from '../api/file';
import { MAX_PICTURE_KB } from './logo';

const shades = z.object({ light: z.string(), dark: z.string() });

/** The accent's variables of `tokens.css`, by their names there. */
export const palette = z.object({
  brand: shades,
  accent: shades,
  'accent-hover': shades,
  'on-accent': shades,
  'accent-text': shades,
  'accent-soft': shades,
});
export type Palette = z.infer<typeof palette>;

/** The size is that of the picture for screens, so that its place is kept before it has come. */
const logo = z.object({ digest: z.string(), width: z.int(), height: z.int() });
export type Logo = z.infer<typeof logo>;

/** Each is left out until the office has set it. */
export const look = z.object({
  palette: palette.optional(),
  logo: logo.optional(),
  publicAddress: z.string().optional(),
});
export type Look = z.infer<typeof look>;

const MAX_BASE64 = (MAX_PICTURE_KB * 1024 * 4) / 3;
const picture = z.base64().max(MAX_BASE64);
const pictures = z.object({ screen: picture, icon: picture, paper: picture });

export const lookCalls = defineCalls({
  'look.logo': {
    method: 'GET',
    path: '/look/logo/{use}/',
    summary: "The office's logo as a PNG; 404 if it has none",
    access: 'public',
    kind: 'file',
    params: z.object({ use: pictures.keyof() }),
    reply: fileReply,
  },
  'look.icon': {
    method: 'GET',
    path: '/look/icon/',
    summary: "The site's icon: the logo, or else Obmen's arrows in the office's colour",
    access: 'public',
    kind: 'file',
    reply: fileReply,
  },
  'office.setLogo': {
    method: 'PUT',
    path: '/office/logo/',
    summary: 'Set the logo: three PNG pictures in base64',
    access: 'manage-office',
    maxBytes: 3 * MAX_BASE64 + 1024,
    body: pictures,
    reply: logo,
  },
  'office.removeLogo': {
    method: 'DELETE',
    path: '/office/logo/',
    summary: 'Remove the logo',
    access: 'manage-office',
    reply: empty,
  },
});
