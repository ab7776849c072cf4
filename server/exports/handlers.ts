import { exportCalls } from '#shared/exports/calls';
import type { AllHandlers } from '../http/handler';
import type { TaskInput } from '../tasks/task';
import type { ExportName } from './wanted';

type ExportHandlers = Pick<AllHandlers, ExportName>;
type Request = Parameters<ExportHandlers[ExportName]>[0];

/** Every export is the task of its call's name, which is given the query, and the caller's language and branches. */
export const exportHandlers = Object.fromEntries(
  (Object.keys(exportCalls) as ExportName[]).map((name) => [
    name,
    ({ service, query, user, caller: { language }, watcher }: Request) =>
      service.tasks.file(name, { ...query, language, reader: user } as TaskInput<ExportName>, watcher),
  ]),
) as ExportHandlers;
