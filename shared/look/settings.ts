import type { z } from 'zod';
import { line, saying } from '../api/fields';
import { readAddress, readColour } from './typed';

/** Empty, or kept in the one spelling that `read` gives. */
function readBy(read: (typed: string) => string | undefined, ru: string, en: string): z.ZodString {
  return line(200)
    .refine((typed) => typed === '' || read(typed) !== undefined, saying(ru, en))
    .overwrite((typed) => read(typed) ?? typed);
}

export const lookSettings = {
  /** Empty for Obmen's own blue. */
  accent: readBy(readColour, 'Нужен код цвета, например #0a7d55', 'Use a colour code, such as #0a7d55'),
  /** The origin of the office's site. While it is empty, links lead to the app. */
  publicAddress: readBy(
    readAddress,
    'Нужен адрес сайта без страницы, например obmen.example',
    "Use the site's address with no page in it, such as obmen.example",
  ),
};
