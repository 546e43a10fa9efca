const { runInThisContext } = require('node:vm');

/** Node's own `require`. What it loads is loaded once for all the suites of a process, where Jest's loads it for each. */
exports.requireOutside = runInThisContext('process').getBuiltinModule('module').createRequire(__filename);
