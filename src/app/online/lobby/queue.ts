// This tab's hold on the player's place in the queue, and all that subscribes to it. Importing this file starts it.
import { createElement } from 'react';
import { phrase } from '../../../domain/support/phrase.js';
import { isInPlay, seats, writeSeat } from '../../server/liveSeats.js';
import { setQueueNotice } from '../../shell/queueNotice.js';
import { playSound, vibrate } from '../../shell/sounds.js';
import { readSettings } from '../../storage/settings.js';
import { keepLiveState, personOf } from '../seats/liveGames.js';
import { newConnection } from '../useConnection.js';
import { QueueBar } from './QueueBar.js';
import { QueuePlace } from './QueuePlace.js';

/** The player's place in the queue. */
export const queuePlace: QueuePlace = new QueuePlace({
  newConnection,
  person: () => personOf(readSettings()),
  onState: keepLiveState,
});

const bar = createElement(QueueBar, { place: queuePlace });
const CALLED_TITLE = phrase('A player is here!');
let calledTo: string | undefined;

const gameOnShow = (): string | undefined => /^#\/live\/(\w+)/.exec(location.hash)?.[1]!.toLowerCase();

function noteScreen(): void {
  const code = gameOnShow();
  if (!code) return;
  const seat = seats.get(code);
  // Looking back at a finished game leaves the player free.
  if (!seat || isInPlay(seat)) queuePlace.noteOpened(code);
}

function tellPlayer(): void {
  const now = queuePlace.getSnapshot();
  const code = now.stage === 'called' ? now.code : undefined;
  if (code === calledTo) return;
  calledTo = code;
  setQueueNotice({ bar, call: code ? { code, title: CALLED_TITLE } : undefined });
  if (!code) return;
  // Another tab can store the call after this one has answered it.
  if (code === gameOnShow()) return noteScreen();
  if (!seats.get(code)) writeSeat({ code });
  playSound('turn');
  vibrate([120, 80, 120]);
}

setQueueNotice({ bar });
queuePlace.subscribe(tellPlayer);
queuePlace.start();
noteScreen();
addEventListener('hashchange', noteScreen);
for (const type of ['pointerdown', 'keydown']) addEventListener(type, queuePlace.noteActivity, true);
