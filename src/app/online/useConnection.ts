import { useEffect, useState, useSyncExternalStore } from 'react';
import { Connection, type ConnectionStatus } from '../../live/Connection.js';
import { translateNames } from '../games/names.js';
import { signUp } from '../server/post.js';

/** A socket to the server that this page came from. */
export function newConnection(): Connection {
  return new Connection(location.href.split(/[?#]/)[0]!, { signUp, prepare: translateNames });
}

/** A socket to the server for as long as a screen is shown, and whether it is connected. */
export function useConnection(): [Connection, ConnectionStatus] {
  const [connection] = useState(newConnection);
  useEffect(() => connection.open(), [connection]);
  return [connection, useSyncExternalStore(connection.subscribe, connection.getStatus)];
}
