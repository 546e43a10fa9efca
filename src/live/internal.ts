// What other folders need from this one, and the package does not promise.
export { Connection, type ConnectionStatus } from './Connection.js';
export { type LiveStatus, RemotePlayer, type SeatKey } from './RemotePlayer.js';
export type { Checked, Invitation, Refusal, Reply } from './replies.js';
export {
  type LiveRequest,
  MAX_NAME,
  MAX_SEATS,
  PACES,
  PHRASES,
  PROTOCOL,
  type Pace,
  type Person,
  type Phrase,
  SOCKET_PATH,
  parseRequest,
} from './requests.js';
export { type Known, type LiveState, recordIn, snapshotIn, updateFor } from './state.js';
