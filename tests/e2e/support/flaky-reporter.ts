import { appendFileSync } from 'node:fs';
import path from 'node:path';
import type { Reporter, TestCase } from '@playwright/test/reporter';

/** Adds each test that passed only on a retry to a file, with its first error. `.ci/run` prints that file last. */
export default class FlakyReporter implements Reporter {
  readonly #file: string;

  constructor({ file }: { file: string }) {
    this.#file = file;
  }

  onTestEnd(test: TestCase) {
    if (test.outcome() !== 'flaky') return;
    const { file, line } = test.location;
    const [cause] = (test.results[0]?.error?.message ?? '').split('\n');
    appendFileSync(this.#file, `${path.relative('.', file)}:${line} ${test.title}\n    ${cause}\n`);
  }

  printsToStdio() {
    return false;
  }
}
