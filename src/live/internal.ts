// What other folders need from this one, and the package does not promise.
export { Connection, type ConnectionStatus } from './Connection.js';
export { type LiveStatus, RemotePlayer, type SeatKey } from './RemotePlayer.js';
export { type Invitation, type LiveState, type Refusal, type Reply, snapshotIn } from './replies.js';
export {
  type LiveRequest,
  MAX_NAME,
  PACES,
  PHRASES,
  PROTOCOL,
  type Pace,
  type Person,
  type Phrase,
  SOCKET_PATH,
  parseRequest,
} from './requests.js';
