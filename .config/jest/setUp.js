import { bundleSqliteThread } from '../bundle.js';

// A thread cannot run TypeScript.
export default () => bundleSqliteThread('node_modules/.cache/jest');
