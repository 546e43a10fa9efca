// Where setUp.js has put the program of SQLite's thread.
const { pathToFileURL } = require('node:url');

exports.THREAD_PROGRAM = pathToFileURL('node_modules/.cache/jest/sqlite-thread.mjs');
