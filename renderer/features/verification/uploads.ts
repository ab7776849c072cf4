import { makeAutoObservable, observableRef, runInAction } from 'mobx';
import type { OwnCheck } from '#shared/verification/calls';
import { call, Failure } from '../../data/client';
import { fitToSend } from '../claims/photo';
import { t } from './texts';

/** Sends a claim's documents one after another, so that each has its own progress and its own failure. */
export class Uploads {
  sending: { name: string; share: number } | undefined = undefined;
  refused: { name: string; reason: string }[] = [];

  private queue = Promise.resolve();

  constructor(
    private readonly uuid: string,
    private readonly onAdded: (check: OwnCheck) => void,
  ) {
    makeAutoObservable<this, 'queue' | 'onAdded'>(this, {
      sending: observableRef,
      queue: false,
      onAdded: false,
    });
  }

  add(files: Iterable<File>): void {
    if (!this.sending) this.refused = [];
    for (const file of files) {
      this.queue = this.queue.then(async () => this.finish(file, await this.send(file)));
    }
  }

  /** Resolves with why the file was refused, if it was. */
  private async send(chosen: File): Promise<string | undefined> {
    this.sending = { name: chosen.name, share: 0 };
    const file = await fitToSend(chosen);
    if (typeof file === 'string') return file;
    const { name } = file;
    const bytes = await file.arrayBuffer().catch(() => undefined);
    if (!bytes?.byteLength) return t.unreadable;

    const stopListening = window.obmen.onPush((push) => {
      if (push.type !== 'upload-progress' || push.name !== 'verification.upload') return;
      runInAction(() => (this.sending = { name, share: push.sentBytes / push.totalBytes }));
    });
    try {
      this.onAdded(
        await call('verification.upload', {
          params: { uuid: this.uuid },
          query: { name },
          file: new Uint8Array(bytes),
        }),
      );
      return undefined;
    } catch (thrown) {
      return Failure.from(thrown).message;
    } finally {
      stopListening();
    }
  }

  private finish({ name }: File, reason: string | undefined): void {
    this.sending = undefined;
    if (reason) this.refused.push({ name, reason });
  }
}
