// The entry point of the server's bundle, which the commands load.
export { backUp, restore } from './database/backups.js';
export { type ServeOptions, serve } from './serve.js';
