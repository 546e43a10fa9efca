// Stands in for stylis in our own bundles. styled-components never adds vendor prefixes here, and their code is 1 kB.
export {
  compile,
  middleware,
  RULESET,
  rulesheet,
  serialize,
  stringify,
} from '../node_modules/stylis/index.js';
export const prefixer = undefined;
