// Starting a thread takes longer than most tests of the server do. So SQLite's program, unchanged, is run again and
// again in threads that are kept. This file is both the stand-in for `Worker` and the program of those threads.
const { EventEmitter } = require('node:events');
const { readFileSync } = require('node:fs');
const { setImmediate: nextTurn } = require('node:timers/promises');
const { setFlagsFromString } = require('node:v8');
const { runInNewContext } = require('node:vm');
const threads = require('node:worker_threads');

const { Worker, MessageChannel } = threads;
const idle = [];

/** As much of a `Worker` as the driver uses. */
exports.KeptThread = class extends EventEmitter {
  #port;

  constructor(workerData) {
    super();
    const thread = idle.pop() ?? new Worker(__filename, { workerData: 'kept' });
    const { port1, port2 } = new MessageChannel();
    this.#port = port1.on('message', (message) => this.emit('message', message));
    const closed = EventEmitter.once(port1, 'close');
    thread.once('message', async (error) => {
      await closed;
      thread.unref();
      idle.push(thread);
      if (error) this.emit('error', error);
      this.emit('exit');
    });
    thread.ref();
    thread.postMessage({ parentPort: port2, workerData }, [port2]);
  }

  postMessage(message) {
    this.#port.postMessage(message);
  }
};

function runPrograms() {
  setFlagsFromString('--expose-gc');
  const collectGarbage = runInNewContext('gc');
  const program = new Function('require', readFileSync('node_modules/.cache/jest/sqlite-thread.cjs', 'utf8'));
  threads.parentPort.on('message', async (given) => {
    const closed = EventEmitter.once(given.parentPort, 'close');
    let fault;
    try {
      program((name) => (name === 'node:worker_threads' ? { ...threads, ...given } : require(name)));
    } catch (error) {
      fault = error;
      given.parentPort.close();
    }
    await closed;
    // libsql lets go of a file only when its statements have been collected.
    given.parentPort.removeAllListeners();
    await nextTurn();
    collectGarbage();
    await nextTurn();
    threads.parentPort.postMessage(fault);
  });
}

if (threads.workerData === 'kept') runPrograms();
