import { asLatin } from './look-alikes';

const ISSUER = /(?<!\p{L})(?:выдан|issued).*/su;
const CAPTIONS =
  /№|(?<!\p{L})(?:(?:загран)?паспорт|рф|серия|номер|passport|series|number|no(?=[.\s]))(?!\p{L})/gu;

/**
 * One spelling for a document's number, however it was typed: «Паспорт 45 10 № 123456» gives 4510123456.
 * Stored keys are made of it, so a change here needs a migration.
 */
export function normalDocument(typed: string): string {
  const number = typed.toLowerCase().replace(ISSUER, '').replaceAll(CAPTIONS, '').normalize('NFKC');
  return asLatin(number)
    .replaceAll(/[^\p{L}\d]/gu, '')
    .replaceAll('o', '0')
    .replaceAll('i', '1')
    .replaceAll('з', '3')
    .toUpperCase();
}
