// A worker thread's entry when the service runs from source. The build makes its own worker.js of wiring/worker.ts.
// That one starts ten times as fast, so a run of the tests, which has just built it, names it here.
const built = process.env.OBMEN_BUILT_WORKER;

if (!built) (await import('tsx/esm/api')).register();
export default (await import(built ?? './wiring/worker.js')).default;
