import { useEffect, useState, useSyncExternalStore } from 'react';
import type { Connection, ConnectionStatus } from '../../live/internal.js';
import { newConnection } from './liveGames.js';

/** A socket to the server for as long as a screen is shown, and whether it is connected. */
export function useConnection(): [Connection, ConnectionStatus] {
  const [connection] = useState(newConnection);
  useEffect(() => connection.open(), [connection]);
  return [connection, useSyncExternalStore(connection.subscribe, connection.getStatus)];
}
