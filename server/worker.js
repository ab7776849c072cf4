// A worker thread's entry when the service runs from source. The build makes its own worker.js of wiring/worker.ts.
import { register } from 'tsx/esm/api';

register();
export default (await import('./wiring/worker.js')).default;
