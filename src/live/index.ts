export { connect } from './connect.js';
export type { ConnectOptions, GameStatus, InviteOptions, LiveClient, LiveGame, TableLine } from './types.js';
