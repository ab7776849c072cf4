import { makeAutoObservable, observableRef, runInAction } from 'mobx';
import type { SheetPreview } from '#shared/rates/sheet-calls';
import { MAX_SHEET_BYTES, MAX_SHEET_MEGABYTES } from '#shared/rates/sheet-limits';
import { Failure } from '../../data/client';
import { callTask } from '../../data/task';
import { t } from './texts';

type Stage = { name: string; file: Uint8Array; preview: SheetPreview } | { name: string; problems: string[] };

/** Null if the person cancels the reading. */
async function stageOf(name: string, file: Uint8Array): Promise<Stage | null> {
  try {
    return { name, file, preview: await callTask(t.readingSheet, 'office.previewRateSheet', { file }) };
  } catch (thrown) {
    const failure = Failure.from(thrown);
    if (failure.code === 'cancelled') return null;
    return { name, problems: failure.fields['file'] ?? [failure.message] };
  }
}

/** A chosen file on its way from preview to being applied. */
export class SheetImport {
  stage: Stage | null = null;
  reading = false;

  constructor() {
    makeAutoObservable(this, { stage: observableRef });
  }

  async choose(chosen: File): Promise<void> {
    if (chosen.size > MAX_SHEET_BYTES)
      return this.show({ name: chosen.name, problems: [t.tooLarge(MAX_SHEET_MEGABYTES)] });
    this.stage = null;
    this.reading = true;
    try {
      this.show(await stageOf(chosen.name, new Uint8Array(await chosen.arrayBuffer())));
    } finally {
      runInAction(() => (this.reading = false));
    }
  }

  /** Applies exactly what was previewed. If that is no longer what the file would do, the preview is made again. */
  async apply(confirm: boolean): Promise<void> {
    if (!this.stage || !('preview' in this.stage)) return;
    const { name, file, preview } = this.stage;
    try {
      await callTask(t.applyingSheet, 'office.applyRateSheet', {
        file,
        query: { digest: preview.digest, warned: preview.digest, confirm: confirm ? 'true' : 'false' },
      });
      this.show(null);
    } catch (thrown) {
      if (Failure.from(thrown).code === 'preview_outdated') this.show(await stageOf(name, file));
      throw thrown;
    }
  }

  show(stage: Stage | null): void {
    this.stage = stage;
  }
}
