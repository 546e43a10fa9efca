// Stands in for the built files. The host is bundled from its source, so that tests run it as a real process.
const { buildSync } = require('esbuild');

const outfile = `${__dirname}/../../node_modules/.cache/test/host-${process.env.JEST_WORKER_ID}.mjs`;
let isBuilt = false;

exports.hostScript = () => {
  isBuilt ||= !!buildSync({
    entryPoints: ['src/contest/host.ts'],
    outfile,
    bundle: true,
    platform: 'node',
    format: 'esm',
  });
  return outfile;
};
exports.reportAssets = () => ({ script: '', styles: '' });
