import type { FileReply } from '#shared/api/file';
import { call } from '../data/client';
import { common } from '../i18n/common';
import { toast } from './toast-store';

/** Asks where to keep a file that the service gave. */
export async function saveFile({ name, bytes }: FileReply): Promise<void> {
  const { saved } = await call('/front-api/app/save-file', { name, bytes: new Uint8Array(bytes) });
  if (saved) toast.success(common.saved);
}
