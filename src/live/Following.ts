import { Listeners } from '../domain/support/Listeners.js';
import type { Connection, ConnectionStatus } from './Connection.js';
import type { Refusal, Reply } from './replies.js';
import type { LiveRequest } from './requests.js';
import { afterSpectatorUpdate, type SpectatorView, type SpectatorUpdate } from './spectatorView.js';

/** A message can be lost with no sign of it, so the server is asked for news this often. */
const REFRESH_MS = 15_000;

/** The latest that is known of a tournament, or of a game that is watched. */
export type Followed<View> = Pick<Reply, 'role'> & {
  readonly connection: ConnectionStatus;
  readonly view?: View;
  /** When the view came, by `performance.now()`. */
  readonly heardAt: number;
  readonly refusal?: Refusal;
};

type Topic = 'tournament' | 'spectatorView';
type ViewOf<T extends Topic> = NonNullable<Reply[T]>;

/** Keeps up with a tournament or a watched game, for as long as anyone subscribes. */
export class Following<T extends Topic> {
  readonly #connection: Connection;
  readonly #topic: T;
  readonly #request: LiveRequest;
  readonly #listeners = new Listeners();
  #subscribers = 0;
  #stop?: () => void;
  #status: Followed<ViewOf<T>> = { connection: 'connecting', heardAt: 0 };

  /** `request` asks for the topic, and to be told of its changes. */
  constructor(connection: Connection, topic: T, request: LiveRequest) {
    this.#connection = connection;
    this.#topic = topic;
    this.#request = request;
    if (topic === 'tournament') connection.on('tournament', (view: unknown) => this.#take(view as ViewOf<T>));
    else connection.on('spectator-update', (update) => this.#update(update));
    connection.subscribe(() => {
      this.#show({ connection: connection.getStatus() });
      void this.refresh();
    });
  }

  readonly getStatus = (): Followed<ViewOf<T>> => this.#status;

  readonly subscribe = (listener: () => void): (() => void) => {
    const remove = this.#listeners.add(listener);
    if (this.#subscribers++ === 0) {
      const [close, timer] = [this.#connection.open(), setInterval(() => this.#checkForNews(), REFRESH_MS)];
      this.#stop = () => (clearInterval(timer), close());
    }
    return () => {
      remove();
      if (--this.#subscribers > 0) return;
      this.#stop!();
      this.#status = { connection: 'connecting', heardAt: 0 };
    };
  };

  /** Asks for the whole of it. */
  readonly refresh = (): Promise<void> => this.#follow(this.#request);

  /** Asks something that the server answers with the topic as it then stands. */
  async ask(request: LiveRequest): Promise<Reply | null> {
    const viewWhenAsked = this.#status.view;
    const reply = await this.#connection.ask(request);
    const view = reply?.[this.#topic];
    if (!view) return reply;
    // If nothing has overtaken it, a reply is the truth even when it goes back, as after a restore.
    this.#take(view, this.#status.view === viewWhenAsked);
    this.#show({ role: reply.role, refusal: undefined });
    return reply;
  }

  async #follow(request: LiveRequest): Promise<void> {
    const reply = await this.ask(request);
    if (reply) this.#show({ refusal: reply.refusal });
  }

  #checkForNews(): Promise<void> {
    const request = this.#request;
    const known = this.#status.view?.number;
    return this.#follow(request.type === 'spectate' ? { ...request, known } : request);
  }

  #update(update: SpectatorUpdate): void {
    const old = this.#status.view as SpectatorView | undefined;
    const next: unknown = old && afterSpectatorUpdate(old, update);
    if (next) this.#take(next as ViewOf<T>);
    else void this.refresh();
  }

  #take(view: ViewOf<T>, isLatest = false): void {
    if (isLatest || view.number >= (this.#status.view?.number ?? 0))
      this.#show({ view, heardAt: performance.now() });
  }

  #show(change: Partial<Followed<ViewOf<T>>>): void {
    this.#status = { ...this.#status, ...change };
    this.#listeners.notify();
  }
}
