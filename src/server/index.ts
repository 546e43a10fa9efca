// The entry point of the server's bundle, which the commands load.
export { Admin } from './admin/Admin.js';
export type { Listing, PlayerListing, TournamentListing } from './admin/listings.js';
export type { Stats } from './admin/stats.js';
export { backUp, restore } from './database/backups.js';
export { type ServeOptions, serve } from './serve.js';
