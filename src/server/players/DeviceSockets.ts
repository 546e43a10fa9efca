import type { Server, Socket } from 'socket.io';

const roomOf = (secretHash: string): string => `device ${secretHash}`;

/** The sockets of each device, so that one that is dropped or linked can be cut off, on every server. */
export class DeviceSockets {
  readonly #io: Server;
  readonly #isOneOfSeveral: boolean;

  constructor({ io, isOneOfSeveral }: { io: Server; isOneOfSeveral: boolean }) {
    this.#io = io;
    this.#isOneOfSeveral = isOneOfSeveral;
    io.on('devices-changed', (secretHashes: string[]) => this.#closeHere(secretHashes));
  }

  /** Notes a new socket of a device. */
  add(socket: Socket, secretHash: string): void {
    void socket.join(roomOf(secretHash));
  }

  /** Closes these devices' sockets. They connect again, as whoever they now are. */
  close(secretHashes: readonly string[]): void {
    this.#closeHere(secretHashes);
    if (this.#isOneOfSeveral) this.#io.serverSideEmit('devices-changed', secretHashes);
  }

  #closeHere(secretHashes: readonly string[]): void {
    const { adapter, sockets } = this.#io.sockets;
    for (const id of secretHashes.flatMap((hash) => [...(adapter.rooms.get(roomOf(hash)) ?? [])]))
      sockets.get(id)?.conn.close();
  }
}
