import { z } from 'zod';
import { defineCalls } from '../api/call';
import { empty } from '../api/fields';

/** In the query of a call that does heavy work. A caller who names the work can follow it and cancel it. */
export const taskQuery = z.object({ task: z.uuid().optional() });

const byName = z.object({ task: z.uuid() });

const taskProgress = z.object({
  /** From 0 to 1. Null while the work waits or cannot tell, and if this instance has no such work of yours. */
  done: z.number().nullable(),
});

export const taskCalls = defineCalls({
  'tasks.progress': {
    method: 'GET',
    path: '/tasks/{task}/',
    summary: 'How far the heavy work of a call that is under way has come',
    access: 'user',
    params: byName,
    reply: taskProgress,
  },
  'tasks.cancel': {
    method: 'DELETE',
    path: '/tasks/{task}/',
    summary: 'Stop the heavy work of a call, which then answers 409 `cancelled`',
    access: 'user',
    params: byName,
    reply: empty,
  },
});
