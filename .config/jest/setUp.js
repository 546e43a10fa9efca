import { bundleThreads } from '../bundle.js';

// A thread cannot run TypeScript.
export default () => bundleThreads('node_modules/.cache/jest');
