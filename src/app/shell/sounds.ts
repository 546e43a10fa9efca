import { createRng, type Shot, type Weapon } from 'battleships';
import { subscribeToStorage } from '../storage/SafeStorage.js';
import { readSettings } from '../storage/settings.js';

const SAMPLE_RATE = 22_050;

/** A volume that rises at once and dies away. */
function fading(audio: BaseAudioContext, start: number, seconds: number, volume: number): GainNode {
  const node = new GainNode(audio, { gain: 0 });
  node.gain.setValueAtTime(0, start);
  node.gain.linearRampToValueAtTime(volume, start + 0.015);
  node.gain.exponentialRampToValueAtTime(0.001, start + seconds);
  node.connect(audio.destination);
  return node;
}

type Part = { after?: number; seconds: number; volume: number; from: number; to?: number };
type Voice = (
  audio: BaseAudioContext,
) => [source: AudioScheduledSourceNode, output: AudioNode, pitch: AudioParam];

const tone: Voice = (audio) => {
  const oscillator = new OscillatorNode(audio, { type: 'triangle' });
  return [oscillator, oscillator, oscillator.frequency];
};

let hiss: AudioBuffer | undefined;

const noise: Voice = (audio) => {
  if (!hiss) {
    const rng = createRng('hiss');
    hiss = new AudioBuffer({ length: SAMPLE_RATE, sampleRate: SAMPLE_RATE });
    hiss.copyToChannel(
      new Float32Array(hiss.length).map(() => rng() * 2 - 1),
      0,
    );
  }
  const source = new AudioBufferSourceNode(audio, { buffer: hiss, loop: true });
  const filter = new BiquadFilterNode(audio, { type: 'lowpass' });
  return [source, source.connect(filter), filter.frequency];
};

const tune = (notes: number[], beat: number): [Voice, Part][] =>
  notes.map((from, i) => [
    tone,
    { after: 0.5 + i * beat, seconds: i === notes.length - 1 ? 1 : beat * 2, volume: 0.2, from },
  ]);

/** Each sound is tones and filtered noise whose pitch slides `from` one frequency `to` another. */
const SOUNDS: Record<Shot['result'] | Weapon | 'contact' | 'win' | 'loss' | 'turn', [Voice, Part][]> = {
  miss: [
    [tone, { seconds: 0.12, volume: 0.12, from: 320, to: 700 }],
    [noise, { after: 0.03, seconds: 0.4, volume: 0.13, from: 3200, to: 700 }],
  ],
  hit: [
    [tone, { seconds: 0.35, volume: 0.4, from: 150, to: 45 }],
    [noise, { seconds: 0.45, volume: 0.4, from: 1800, to: 120 }],
  ],
  sunk: [
    [tone, { seconds: 0.9, volume: 0.4, from: 120, to: 30 }],
    [noise, { seconds: 1.1, volume: 0.45, from: 1400, to: 60 }],
    [tone, { after: 0.2, seconds: 0.9, volume: 0.12, from: 330, to: 80 }],
    // Bubbles, as the ship sinks.
    ...[0.55, 0.68, 0.78, 0.9].map((after, i): [Voice, Part] => [
      tone,
      { after, seconds: 0.09, volume: 0.14, from: 260 + 70 * i, to: 620 + 110 * i },
    ]),
  ],
  // A ping, and its fading ring.
  sonar: [
    [tone, { seconds: 0.9, volume: 0.2, from: 1180, to: 1150 }],
    [tone, { after: 0.22, seconds: 0.6, volume: 0.04, from: 1180, to: 1150 }],
  ],
  // The echo from a hull.
  contact: [0.5, 0.66].map((after) => [tone, { after, seconds: 0.35, volume: 0.18, from: 1570 }]),
  // A thump of air, and a motor that runs away.
  torpedo: [
    [tone, { seconds: 0.16, volume: 0.3, from: 190, to: 70 }],
    [noise, { seconds: 1, volume: 0.25, from: 500, to: 3600 }],
    [tone, { after: 0.06, seconds: 0.9, volume: 0.1, from: 110, to: 260 }],
  ],
  // Three guns, and the whistle of their shells.
  barrage: [
    ...[0, 0.07, 0.14].map((after): [Voice, Part] => [
      noise,
      { after, seconds: 0.22, volume: 0.3, from: 900, to: 90 },
    ]),
    [tone, { seconds: 0.6, volume: 0.07, from: 1900, to: 600 }],
  ],
  turn: tune([784, 1047], 0.09),
  win: tune([392, 523, 659, 784], 0.14),
  loss: tune([392, 349, 311, 262], 0.26),
};

type SoundName = keyof typeof SOUNDS;

function synthesise(name: SoundName): Promise<AudioBuffer> {
  const seconds = Math.max(...SOUNDS[name].map(([, part]) => (part.after ?? 0) + part.seconds));
  const audio = new OfflineAudioContext(1, seconds * SAMPLE_RATE, SAMPLE_RATE);
  for (const [voice, { after = 0, seconds, volume, from, to = from }] of SOUNDS[name]) {
    const [source, output, pitch] = voice(audio);
    pitch.setValueAtTime(from, after).exponentialRampToValueAtTime(to, after + seconds);
    output.connect(fading(audio, after, seconds, volume));
    source.start(after);
  }
  return audio.startRendering();
}

let speaker: AudioContext | undefined;
const playing = new Set<AudioBufferSourceNode>();
const recordings: Partial<Record<SoundName, AudioBuffer>> = {};

/** Opens the speaker and synthesises every sound, which on a slow phone takes too long to leave until a shot. */
export async function prepareSounds(): Promise<void> {
  try {
    const audio = (speaker = new AudioContext());
    silenceIfMuted();
    subscribeToStorage(silenceIfMuted);
    // Browsers let sound begin only from a click or a key.
    const wake = (): unknown => audio.state !== 'running' && !readSettings().muted && audio.resume();
    for (const type of ['click', 'keydown']) addEventListener(type, wake);
    for (const name of Object.keys(SOUNDS) as SoundName[]) recordings[name] = await synthesise(name);
  } catch {
    // The browser has no audio, so the game is played in silence.
  }
}

/** Suspends the speaker, which costs battery even when quiet. The first click or key after unmuting wakes it. */
function silenceIfMuted(): void {
  if (!readSettings().muted) return;
  // Stop the sounds that are playing, or they would finish when the speaker resumes.
  for (const source of playing) source.stop();
  void speaker?.suspend();
}

/** Plays a sound, unless the player has muted them. A hidden tab plays only the sound that announces a turn. */
export function playSound(name: SoundName, afterMs = 0): void {
  // Before the first click or key a browser would queue the sound, and play it late.
  if (
    !speaker ||
    readSettings().muted ||
    (document.hidden && name !== 'turn') ||
    navigator.userActivation?.hasBeenActive === false
  )
    return;
  const source = new AudioBufferSourceNode(speaker, { buffer: recordings[name] });
  source.connect(speaker.destination);
  if (!source.buffer) return;
  playing.add(source);
  source.onended = () => playing.delete(source);
  source.start(speaker.currentTime + afterMs / 1000);
}

/** Vibrates the device, if it can vibrate and sound is not muted. */
export function vibrate(pattern: VibratePattern): void {
  if (!readSettings().muted && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(pattern);
}
