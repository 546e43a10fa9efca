// Stands in for the arena's worker threads, which need the built files.
const { playBatch } = require('../../src/cli/arena/entrants.ts');

exports.startThread = () => ({ play: playBatch, stop() {} });
