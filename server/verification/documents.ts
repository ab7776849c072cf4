import { createHash } from 'node:crypto';
import type { FileReply } from '#shared/api/file';
import type { DocumentInfo } from '#shared/verification/calls';
import { documentTypes, MAX_DOCUMENTS, type DocumentType } from '#shared/verification/rules';
import { audit } from '../audit/audit';
import { subjectOf } from '../claims/find';
import type { ClaimRow } from '../claims/tables';
import type { Db } from '../db/database';
import type { Tx } from '../office/transact';
import { conflict, invalid, notFound } from '../refusal';
import { changeCheck, requireOpenCheck } from './decisions';

interface Upload {
  name: string;
  type: DocumentType;
  digest: string;
  bytes: Buffer;
}

/** Judges a file by its content; its name says nothing. */
export async function readUpload(name: string, bytes: Buffer): Promise<Upload> {
  const { fileTypeFromBuffer } = await import('file-type');
  // A file cut off inside its header makes the library throw.
  const found = await fileTypeFromBuffer(bytes).catch(() => undefined);
  const type = documentTypes.find((allowed) => allowed === found?.mime);
  if (!type) {
    throw invalid('file', {
      ru: 'Внутри этого файла не JPEG, PNG или PDF. Сохраните документ в одном из этих форматов.',
      en: 'This file does not hold a JPEG, PNG or PDF. Save the document in one of those formats.',
    });
  }
  return { name, type, bytes, digest: createHash('sha256').update(bytes).digest('hex') };
}

export function documentsOf(db: Db, claim: ClaimRow): Promise<DocumentInfo[]> {
  return db
    .selectFrom('documents')
    .select(['id', 'name', 'type', 'size', 'createdAt'])
    .where('claimNumber', '=', claim.number)
    .orderBy('id')
    .execute();
}

export async function addDocument(
  tx: Tx,
  claim: ClaimRow,
  { bytes, ...upload }: Upload,
  actorId: number | null,
): Promise<void> {
  const check = await requireOpenCheck(tx, claim);
  const added = await tx.db
    .insertInto('documents')
    .values({ ...upload, claimNumber: claim.number, size: bytes.length, createdAt: tx.now })
    .onConflict((row) => row.doNothing())
    .returning('id')
    .executeTakeFirst();
  // The same file again is a retry, unless staff have seen it and asked for another.
  if (!added && check.state === 'submitted') return;
  if (!added)
    throw invalid('file', {
      ru: 'Этот файл вы уже присылали. Нужен другой.',
      en: 'You have sent this file already. Another one is needed.',
    });
  if ((await documentsOf(tx.db, claim)).length > MAX_DOCUMENTS) {
    throw conflict('too_many_documents', {
      ru: `К заявке можно приложить не больше ${MAX_DOCUMENTS} документов. Свяжитесь с обменником.`,
      en: `A claim takes at most ${MAX_DOCUMENTS} documents. Please contact the office.`,
    });
  }
  await tx.db
    .insertInto('documentContents')
    .values({ documentId: added.id, bytes: tx.key.sealBytes(bytes) })
    .execute();
  await audit(tx, {
    actorId,
    action: 'document.added',
    subject: subjectOf(claim),
    details: { documentId: added.id },
  });
  await changeCheck(tx, claim, { state: 'submitted' });
}

/** The opening is on record before a byte leaves. */
export async function openDocument(tx: Tx, id: number, actorId: number): Promise<FileReply> {
  const found = await tx.db
    .selectFrom('documents')
    .innerJoin('documentContents', 'documentContents.documentId', 'documents.id')
    .select(['claimNumber', 'name', 'type', 'bytes'])
    .where('id', '=', id)
    .executeTakeFirst();
  if (!found) throw notFound({ ru: 'Такого документа нет', en: 'There is no such document' });
  const { claimNumber, ...file } = found;
  await audit(tx, {
    actorId,
    action: 'document.opened',
    subject: subjectOf({ number: claimNumber }),
    details: { documentId: id },
  });
  return { ...file, bytes: tx.key.unsealBytes(file.bytes) };
}
