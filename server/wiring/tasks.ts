import { booksProblems } from '../reports/check-books';
import type { Task } from '../tasks/task';

/** The work that is done off the serving thread. */
export const tasks = {
  'check books': booksProblems,
} satisfies Record<string, Task>;

type Table = typeof tasks;

declare module '../tasks/task' {
  interface TaskTable extends Table {}
}
