/* global jest */
// Gives SQLite a kept thread in place of a new one. A full run does without this.
jest.doMock('node:worker_threads', () => {
  const threads = jest.requireActual('node:worker_threads');
  const { KeptThread } = require('./outside.cjs').requireOutside('./keptThreads.cjs');
  const { THREAD_PROGRAM } = require('./threadProgram.cjs');
  function Worker(program, options) {
    return program === THREAD_PROGRAM
      ? new KeptThread(options.workerData)
      : new threads.Worker(program, options);
  }
  return { ...threads, Worker };
});
