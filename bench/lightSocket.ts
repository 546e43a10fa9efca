import { WebSocket } from 'ws';

const RECONNECT_MS = 300;

type Handlers = { onEvent(name: string, value: unknown): void; onReconnect(): void };

/**
 * A Socket.IO client with nothing but requests and events. The real one costs as much as the server does,
 * and ten thousand of them would leave the server no processor to be measured on.
 */
export async function lightSocket(url: string, headers: object, { onEvent, onReconnect }: Handlers) {
  const asked = new Map<number, (reply: unknown) => void>();
  let [socket, isConnected, isWanted, lastId] = [undefined as WebSocket, false, true, 0];

  function take(text: string): void {
    const start = text.indexOf('[');
    const values = JSON.parse(text.slice(start));
    if (text[1] === '2') return onEvent(values[0], values[1]);
    const id = Number(text.slice(2, start));
    asked.get(id)(values[0]);
    asked.delete(id);
  }

  function connect(onConnect: () => void): void {
    socket = new WebSocket(`${url}live/?EIO=4&transport=websocket`, { headers, perMessageDeflate: false });
    socket.on('message', (bytes) => {
      const text = String(bytes);
      if (text === '2') socket.send('3');
      else if (text[0] === '0') socket.send('40');
      else if (text.startsWith('40')) {
        isConnected = true;
        onConnect();
      } else if (/^4[23]/.test(text)) take(text);
    });
    socket.on('error', () => {});
    socket.on('close', () => {
      const next = isConnected ? onReconnect : onConnect;
      isConnected = false;
      for (const settle of asked.values()) settle(null);
      asked.clear();
      if (isWanted) setTimeout(connect, RECONNECT_MS * (1 + Math.random()), next);
    });
  }

  await new Promise<void>(connect);
  return {
    isConnected: () => isConnected,
    /** The reply, or null if the line is or goes down. */
    async ask(request: object) {
      if (!isConnected) return null;
      socket.send(`42${++lastId}${JSON.stringify(['request', request])}`);
      return new Promise((resolve) => asked.set(lastId, resolve));
    },
    close() {
      isWanted = false;
      socket.close();
    },
  };
}
