import { createHash } from 'node:crypto';
import type { Logo } from '#shared/look/calls';
import { logoSizes, type LogoUse } from '#shared/look/logo';
import { audit } from '../audit/audit';
import type { Tx } from '../office/transact';
import { invalid } from '../refusal';

/** Every PNG has the same signature and header's name before its size, and ends with the same empty chunk. */
const PNG_START = Buffer.from('89504e470d0a1a0a0000000d49484452', 'hex');
const PNG_END = Buffer.from('0000000049454e44ae426082', 'hex');

function readPng(use: LogoUse, base64: string): { bytes: Buffer; width: number; height: number } {
  const bytes = Buffer.from(base64, 'base64');
  const [start, end] = [bytes.subarray(0, PNG_START.length), bytes.subarray(-PNG_END.length)];
  if (!start.equals(PNG_START) || !end.equals(PNG_END))
    throw invalid(use, { ru: 'Это не PNG, или файл обрезан', en: 'This is not a PNG, or it is cut short' });
  const [width, height] = [bytes.readUInt32BE(PNG_START.length), bytes.readUInt32BE(PNG_START.length + 4)];
  const most = logoSizes[use];
  if (!width || !height || width > most.width || height > most.height) {
    throw invalid(use, {
      ru: `Нужна картинка не больше ${most.width}×${most.height} точек`,
      en: `The picture may be at most ${most.width}×${most.height} pixels`,
    });
  }
  return { bytes, width, height };
}

export async function setLogo(tx: Tx, sent: Record<LogoUse, string>, actorId: number): Promise<Logo> {
  const { bytes: screen, width, height } = readPng('screen', sent.screen);
  const [icon, paper] = [readPng('icon', sent.icon).bytes, readPng('paper', sent.paper).bytes];
  const digest = createHash('sha256').update(screen).update(icon).update(paper).digest('hex').slice(0, 16);
  await tx.db.deleteFrom('logo').execute();
  await tx.db.insertInto('logo').values({ digest, width, height, screen, icon, paper }).execute();
  await audit(tx, { actorId, action: 'logo.set', subject: 'settings' });
  tx.notify({ topic: 'settings', to: ['everyone'] });
  return { digest, width, height };
}

export async function removeLogo(tx: Tx, actorId: number): Promise<void> {
  if (!(await tx.db.deleteFrom('logo').returning('digest').executeTakeFirst())) return;
  await audit(tx, { actorId, action: 'logo.removed', subject: 'settings' });
  tx.notify({ topic: 'settings', to: ['everyone'] });
}
