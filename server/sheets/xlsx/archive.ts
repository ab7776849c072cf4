import { fromBufferPromise, type Entry, type ZipFile } from 'yauzl';
import type { Progress } from '../../tasks/progress';
import { unreadable } from '../grid';
import { parserFor, type Listener } from '../xml';

const MAX_UNPACKED_MEGABYTES = 50;
const MAX_PARTS = 10_000;

/** The XML parts of a workbook's zip, unpacked and parsed piece by piece. */
export class Archive {
  private readBytes = 0;

  private constructor(
    private readonly zip: ZipFile,
    private readonly parts: ReadonlyMap<string, Entry>,
    private readonly size: number,
    private readonly progress: Progress,
  ) {}

  static async open(bytes: Uint8Array, progress: Progress): Promise<Archive> {
    const zip = await fromBufferPromise(Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length));
    if (zip.entryCount > MAX_PARTS) throw new Error('Too many parts for a workbook');
    const parts = new Map<string, Entry>();
    let size = 0;
    for await (const entry of zip.eachEntry()) {
      if (!/\.(xml|rels)$/i.test(entry.fileName)) continue;
      parts.set(entry.fileName.toLowerCase(), entry);
      // The library fails a part that proves larger than it says.
      size += entry.uncompressedSize;
    }
    if (size > MAX_UNPACKED_MEGABYTES * 1024 * 1024) {
      throw unreadable({
        ru: `В распакованном виде книга больше ${MAX_UNPACKED_MEGABYTES} МБ. Оставьте в ней только нужный лист.`,
        en: `Unpacked, the workbook is larger than ${MAX_UNPACKED_MEGABYTES} MB. Keep only the sheet that you need.`,
      });
    }
    return new Archive(zip, parts, size, progress);
  }

  /** Yields after each piece, so that the caller can take what the listener has gathered, or stop. */
  async *pieces(path: string, listener: Listener): AsyncGenerator<void> {
    const entry = this.parts.get(path.toLowerCase());
    if (!entry) throw new Error(`There is no part ${path}`);
    const parser = parserFor(listener);
    const decoder = new TextDecoder();
    for await (const piece of (await this.zip.openReadStreamPromise(entry)) as AsyncIterable<Buffer>) {
      this.readBytes += piece.length;
      if (this.readBytes > this.size) throw new Error('A part is named twice');
      this.progress.report(this.readBytes, this.size);
      parser.write(decoder.decode(piece, { stream: true }));
      yield;
    }
    parser.end();
  }

  async read(path: string, listener: Listener): Promise<void> {
    for await (const _ of this.pieces(path, listener));
  }
}
