import type { LetterText } from '#shared/mail/calls';
import type { Tx } from '../office/transact';
import type { LetterRow } from './tables';

declare module '../office/transact' {
  interface Hooks {
    /** Writes a letter's text, at the moment when it is sent. */
    composeLetter: (tx: Tx, letter: LetterRow) => Promise<LetterText>;
    /** Whether a letter has stopped being true while it waited. */
    isOutdated: (tx: Tx, letter: LetterRow) => Promise<boolean>;
  }
}
