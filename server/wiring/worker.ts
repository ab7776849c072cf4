import { perform } from '../tasks/perform';
import type { Assignment, Outcome, TaskName } from '../tasks/task';
import { hooks } from './hooks';
import { tasks } from './tasks';

/** The entry of a worker thread. */
export default function work(assignment: Assignment): Promise<Outcome> {
  return perform(tasks[assignment.name as TaskName], assignment, hooks);
}
