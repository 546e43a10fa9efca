// What other folders need from this one, and the package does not promise.
export { type SeatKey } from './RemotePlayer.js';
export { type LiveState, type Refusal, type Reply } from './replies.js';
export {
  type LiveRequest,
  MAX_NAME,
  PROTOCOL,
  type Pace,
  type Person,
  type Phrase,
  SOCKET_PATH,
  parseRequest,
} from './requests.js';
