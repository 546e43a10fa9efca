// What other folders need from this one, and the package does not promise.
export { Connection, type ConnectionStatus } from './Connection.js';
export { type Entry, type Position, hashOfEntry, isCopyable, sizeOfEntry } from './copies.js';
export { drawName, partsOfName } from './drawnNames.js';
export { type Computer, COMPUTERS, isPlayerId, MAX_NAME, MAX_TITLE, type Person } from './fields.js';
export { type Followed, Following } from './Following.js';
export {
  type CopyReply,
  type Device,
  type FormerIds,
  MAX_ENTRIES,
  MAX_IDS,
  type News,
  PLAYER_PATH,
  type PlayerReply,
  type PlayerRequest,
  SERVER_PATH,
  type Subscription,
  parsePlayerRequest,
} from './playerRequests.js';
export { type LiveStatus, RemotePlayer, type SeatKey } from './RemotePlayer.js';
export type { Invitation, Refusal, Reply } from './replies.js';
export {
  type GameRequest,
  PACES,
  PHRASES,
  PROTOCOL,
  type Pace,
  type Phrase,
  SOCKET_PATH,
  parseRequest,
} from './requests.js';
export { type Known, type LiveState, isAgainstSelf, recordIn, snapshotIn, updateFor } from './state.js';
export { type Spectacle, type SpectacleUpdate, spectacleUpdate } from './spectacle.js';
export {
  type Act,
  type Form,
  MISSED_TURNS,
  TOURNAMENT_PACES,
  type Terms,
  type TournamentRequest,
} from './tournaments/requests.js';
export {
  type Attendance,
  type Fixture,
  type ListedTournament,
  type Role,
  type Standing,
  type TournamentView,
  type TypedName,
  gameUnderWay,
} from './tournaments/view.js';
