import { documentTypes, MAX_DOCUMENT_BYTES, MAX_DOCUMENT_MB } from '#shared/verification/rules';
import { defineTexts } from '../../i18n/define-texts';

/** A larger photo is slow to send from a phone, and no easier to read. */
const SENT_AS_IT_IS_BYTES = 4 * 1024 * 1024;
/** Past what any phone's camera makes. Such a file is not even opened. */
const MAX_PHOTO_BYTES = 60 * 1024 * 1024;
/** An A4 page at 250 dots an inch. */
const LONGEST_SIDE_PX = 3000;
const JPEG_QUALITY = 0.85;

const t = defineTexts({
  tooLarge: {
    ru: `Файл больше ${MAX_DOCUMENT_MB} МБ. Уменьшите его или сфотографируйте документ заново.`,
    en: `The file is over ${MAX_DOCUMENT_MB} MB. Make it smaller, or take another photo.`,
  },
  heic: {
    ru: 'Это фото в формате HEIC, который здесь не открыть. Сохраните его как JPEG или пришлите снимок экрана.',
    en: 'This photo is a HEIC, which cannot be opened here. Save it as a JPEG, or send a screenshot of it.',
  },
});

const isHeic = ({ name, type }: File): boolean => /^image\/hei[cf]/.test(type) || /\.hei[cf]$/i.test(name);

/** Upright, as its camera meant it. Rejects where the browser cannot read it: only Safari reads HEIC. */
async function asJpeg(file: File): Promise<File> {
  const photo = await createImageBitmap(file);
  const scale = Math.min(1, LONGEST_SIDE_PX / Math.max(photo.width, photo.height));
  const canvas = new OffscreenCanvas(Math.ceil(photo.width * scale), Math.ceil(photo.height * scale));
  const drawing = canvas.getContext('2d') as OffscreenCanvasRenderingContext2D;
  Object.assign(drawing, { fillStyle: '#fff', imageSmoothingQuality: 'high' });
  drawing.fillRect(0, 0, canvas.width, canvas.height);
  drawing.drawImage(photo, 0, 0, canvas.width, canvas.height);
  photo.close();
  const jpeg = await canvas.convertToBlob({ type: 'image/jpeg', quality: JPEG_QUALITY });
  return new File([jpeg], file.name.replace(/(\.\w+)?$/, '.jpg'), { type: jpeg.type });
}

/** The file to send, or why there is none. A large photo, or one of a kind that the office does not take, becomes a JPEG. */
export async function fitToSend(file: File): Promise<File | string> {
  const isTaken = documentTypes.some((type) => type === file.type);
  if (file.size > MAX_PHOTO_BYTES) return t.tooLarge;
  if (isTaken && file.size <= SENT_AS_IT_IS_BYTES) return file;
  return asJpeg(file).catch(() => {
    if (isHeic(file)) return t.heic;
    return file.size > MAX_DOCUMENT_BYTES ? t.tooLarge : file;
  });
}
