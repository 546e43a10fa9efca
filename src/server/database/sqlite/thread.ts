// The program of SQLite's own thread. libsql blocks whichever thread calls it, so the one that plays never does.
import { parentPort, receiveMessageOnPort, workerData } from 'node:worker_threads';
import Sqlite from 'libsql';
import { SqliteFile, type Query } from './SqliteFile.js';

/** Once an hour, at the usual pace. */
const TIDIES_PER_REWRITE = 1800;

const { path, tidyMs } = workerData as { path: string; tidyMs?: number };
const port = parentPort!;
const [handle, file] = open();
let tidies = 0;
const timer = tidyMs ? setInterval(() => file.tidy(tidies++ % TIDIES_PER_REWRITE === 0), tidyMs) : undefined;

function open(): [Sqlite.Database, SqliteFile] {
  try {
    const opened = new Sqlite(path);
    return [opened, new SqliteFile(opened, path)];
  } catch (error) {
    // libsql's own kind of error loses its message on the way out of a thread.
    throw new Error((error as Error).message);
  }
}

function close(): void {
  clearInterval(timer);
  if (tidyMs) file.tidy(true);
  handle.close();
  port.close();
}

// A null message asks the thread to close. Queries that arrived during the last commit share the next one.
port.on('message', (first: Query[] | null) => {
  const batches = [first];
  for (let next; (next = receiveMessageOnPort(port));) batches.push(next.message);
  port.postMessage(file.run(batches.flatMap((batch) => batch ?? [])));
  if (batches.includes(null)) close();
});
