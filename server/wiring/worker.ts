import { perform } from '../tasks/perform';
import type { Order, Outcome, TaskName } from '../tasks/task';
import { hooks } from './hooks';
import { tasks } from './tasks';

/** The entry of a worker thread. */
export default function work(order: Order): Promise<Outcome> {
  return perform(tasks[order.name as TaskName], order, hooks);
}
