// Where setUp.js has put the programs of the server's threads.
const { pathToFileURL } = require('node:url');

exports.THREAD_PROGRAM = pathToFileURL('node_modules/.cache/jest/sqlite-thread.mjs');
exports.LAYOUT_PROGRAM = pathToFileURL('node_modules/.cache/jest/layout-thread.mjs');
