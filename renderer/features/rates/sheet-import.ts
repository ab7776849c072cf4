import { makeAutoObservable, observableRef } from 'mobx';
import type { SheetAnswers, SheetPreview } from '#shared/rates/sheet-calls';
import { MAX_SHEET_BYTES, MAX_SHEET_MEGABYTES } from '#shared/rates/sheet-limits';
import { Failure } from '../../data/client';
import { callTask } from '../../data/task';
import { t } from './texts';

interface Chosen {
  name: string;
  file: Uint8Array;
}

type Stage =
  | (Chosen & { answers: SheetAnswers; preview: SheetPreview })
  | { name: string; problems: string[] };

/** Null if the person cancels the reading. */
async function stageOf({ name, file }: Chosen, answers: SheetAnswers): Promise<Stage | null> {
  try {
    const preview = await callTask(t.readingSheet, 'office.previewRateSheet', { file, query: answers });
    return { name, file, answers, preview };
  } catch (thrown) {
    const failure = Failure.from(thrown);
    if (failure.code === 'cancelled') return null;
    return { name, problems: failure.fields['file'] ?? [failure.message] };
  }
}

function written(answers: ReadonlyMap<string, string>): string {
  return Array.from(answers, (answer) => answer.join(':')).join(',');
}

/** A chosen file on its way from preview to being applied. */
export class SheetImport {
  stage: Stage | null = null;
  reading = false;
  readonly answers = { currencies: new Map<string, string>(), cities: new Map<string, string>() };
  /** The newest reading wins. */
  private readings = 0;

  constructor() {
    makeAutoObservable(this, { stage: observableRef });
  }

  async choose(chosen: File): Promise<void> {
    if (chosen.size > MAX_SHEET_BYTES)
      return this.show({ name: chosen.name, problems: [t.tooLarge(MAX_SHEET_MEGABYTES)] });
    this.show(null);
    for (const answers of Object.values(this.answers)) answers.clear();
    await this.read({ name: chosen.name, file: new Uint8Array(await chosen.arrayBuffer()) });
  }

  /** Null takes an answer back. */
  async answer(kind: keyof SheetAnswers, code: string, meaning: string | null): Promise<void> {
    if (meaning === null) this.answers[kind].delete(code);
    else this.answers[kind].set(code, meaning);
    if (this.stage && 'preview' in this.stage) await this.read(this.stage);
  }

  /** Applies exactly what was previewed. If that is no longer what the file would do, the preview is made again. */
  async apply(confirm: boolean): Promise<void> {
    const { stage } = this;
    if (!stage || !('preview' in stage)) return;
    const { digest } = stage.preview;
    try {
      await callTask(t.applyingSheet, 'office.applyRateSheet', {
        file: stage.file,
        query: { ...stage.answers, digest, warned: digest, confirm: confirm ? 'true' : 'false' },
      });
      this.show(null);
    } catch (thrown) {
      if (Failure.from(thrown).code === 'preview_outdated') await this.read(stage);
      throw thrown;
    }
  }

  show(stage: Stage | null): void {
    this.stage = stage;
    this.reading = false;
    this.readings++;
  }

  private async read(chosen: Chosen): Promise<void> {
    const turn = ++this.readings;
    this.reading = true;
    const { currencies, cities } = this.answers;
    const stage = await stageOf(chosen, { currencies: written(currencies), cities: written(cities) });
    if (turn === this.readings) this.show(stage);
  }
}
