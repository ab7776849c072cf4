import type { LetterText } from '#shared/mail/calls';

function escaped(text: string): string {
  return text.replace(/[&<>"']/g, (sign) => `&#${sign.charCodeAt(0)};`);
}

/** A letter in plain text and in HTML, signed with the office's name. */
export function layOut(
  { subject, paragraphs, code, link }: LetterText,
  officeName: string,
): { subject: string; text: string; html: string } {
  const url = `obmen:/${link?.path}`;
  const text = [...paragraphs, code, link && `${link.label}: ${url}`, officeName];
  const html = [
    `<h2>${escaped(subject)}</h2>`,
    ...paragraphs.map((paragraph) => `<p>${escaped(paragraph)}</p>`),
    code && `<p style="font:bold 24px monospace">${escaped(code)}</p>`,
    link && `<p><a href="${escaped(url)}">${escaped(link.label)}</a></p>`,
    `<p style="color:#666">${escaped(officeName)}</p>`,
  ];
  return {
    subject,
    text: text.filter(Boolean).join('\n\n'),
    html: `<div style="font:16px/1.5 sans-serif;max-width:560px">${html.filter(Boolean).join('\n')}</div>`,
  };
}
