// What other folders need from this one, and the package does not promise.
export { type ServeOptions, serve } from './serve.js';
