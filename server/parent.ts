import type { FromApp, ToApp } from '#shared/bridge/service-messages';

/** The channel to the app, when the app runs the service in a utility process. */
export interface ParentPort {
  postMessage(message: ToApp): void;
  on(event: 'message', listener: (event: { data: FromApp }) => void): void;
  off(event: 'message', listener: (event: { data: FromApp }) => void): void;
}

export const parent = (process as { parentPort?: ParentPort }).parentPort;

/** The app's next message of one of these types. */
export function nextFrom<T extends FromApp['type']>(
  app: ParentPort,
  ...types: T[]
): Promise<FromApp & { type: T }> {
  return new Promise((resolve) => {
    function hear({ data }: { data: FromApp }): void {
      if (!types.includes(data.type as T)) return;
      app.off('message', hear);
      resolve(data as FromApp & { type: T });
    }
    app.on('message', hear);
  });
}
