// What other folders need from this one, and the package does not promise.
export { backUp, restore } from './database/backups.js';
export { type ServeOptions, serve } from './serve.js';
