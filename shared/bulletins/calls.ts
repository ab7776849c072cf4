import { z } from 'zod';
import { defineCalls } from '../api/call';
import { empty, id, idParam, pageOf, pageQuery, time } from '../api/fields';

/** `path` is the page of the app where the change can be seen. */
const bulletin = z.object({ id, at: time, title: z.string(), text: z.string(), path: z.string() });

export const bulletinCalls = defineCalls({
  'office.bulletins': {
    method: 'GET',
    path: '/office/bulletins/',
    summary: 'Sensitive changes by others, such as a new deposit account, that the caller has not put away',
    access: 'supervise',
    query: pageQuery,
    reply: pageOf(bulletin),
  },
  'office.dismissBulletin': {
    method: 'DELETE',
    path: '/office/bulletins/{id}/',
    summary: 'Put a bulletin away, for the caller alone',
    access: 'supervise',
    params: z.object({ id: idParam }),
    reply: empty,
  },
});
