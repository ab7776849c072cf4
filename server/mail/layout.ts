import type { SendMailOptions } from 'nodemailer';
import { linkTo } from '#shared/look/links';
import { OWN_ACCENT, paletteOf } from '#shared/look/palette';
import type { LetterText } from '#shared/mail/calls';
import { readPicture } from '../look/look';
import { escaped } from '../markup';
import type { Service } from '../office/service';

/** What a letter shows of the office that sends it. */
export interface Stationery {
  name: string;
  accent?: string;
  publicAddress?: string;
  logo?: Buffer;
}

const LOGO_ID = 'logo@obmen';

export async function readStationery({ office, database }: Service): Promise<Stationery> {
  const { name, accent, publicAddress } = (await office.get()).settings;
  return { name, accent, publicAddress, logo: await readPicture(database.reader, 'screen') };
}

/** A letter in plain text and in HTML. The logo travels inside it, since mail programs hold back pictures from the web. */
export function layOut(
  { subject, paragraphs, code, link }: LetterText,
  { name, accent, publicAddress, logo }: Stationery,
): Pick<SendMailOptions, 'subject' | 'text' | 'html' | 'attachments'> {
  const url = link ? linkTo(publicAddress, link.path) : '';
  const { accent: fill, 'on-accent': ink } = paletteOf(accent || OWN_ACCENT);
  const button = `display:inline-block;padding:12px 24px;border-radius:12px;background:${fill.light};color:${ink.light};font-weight:bold;text-decoration:none`;
  const text = [...paragraphs, code, link && `${link.label}: ${url}`, name];
  const html = [
    logo && `<img src="cid:${LOGO_ID}" alt="" height="48" style="border-radius:12px">`,
    `<h2>${escaped(subject)}</h2>`,
    ...paragraphs.map((paragraph) => `<p>${escaped(paragraph)}</p>`),
    code && `<p style="font:bold 24px monospace">${escaped(code)}</p>`,
    link && `<p><a href="${escaped(url)}" style="${button}">${escaped(link.label)}</a></p>`,
    `<p style="color:#666">${escaped(name)}</p>`,
  ];
  return {
    subject,
    text: text.filter(Boolean).join('\n\n'),
    html: `<div style="font:16px/1.5 sans-serif;max-width:560px">${html.filter(Boolean).join('\n')}</div>`,
    attachments: logo ? [{ filename: 'logo.png', content: logo, cid: LOGO_ID }] : [],
  };
}
