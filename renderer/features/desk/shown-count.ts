import { useState } from 'react';
import type { CountLine } from '#shared/desk/schemas';
import { Failure } from '../../data/client';

/** A count beside the books, as the dialog shows it. If the service says that the books have moved, it shows the new ones. */
export function useShownCount(first: CountLine[]): [CountLine[], (thrown: unknown) => never] {
  const [lines, setLines] = useState(first);
  function showNewer(thrown: unknown): never {
    if (thrown instanceof Failure && thrown.code === 'books_changed')
      setLines(thrown.reply.lines as CountLine[]);
    throw thrown;
  }
  return [lines, showNewer];
}
