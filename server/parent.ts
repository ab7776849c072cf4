/** The channel to the app, when the app runs the service in a utility process. */
interface ParentPort {
  postMessage(message: { type: 'listening'; url: string } | { type: 'failed'; message: string }): void;
  on(event: 'message', listener: (event: { data: { type: 'stop' } }) => void): void;
}

export const parent = (process as { parentPort?: ParentPort }).parentPort;
