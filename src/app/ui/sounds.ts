import type { Shot } from 'battleships';
import { readSettings } from '../storage/settings.js';

let context: AudioContext | undefined;

/** A volume that rises at once and dies away. */
function fading(audio: AudioContext, start: number, seconds: number, volume: number): GainNode {
  const node = new GainNode(audio, { gain: 0 });
  node.gain.setValueAtTime(0, start);
  node.gain.linearRampToValueAtTime(volume, start + 0.015);
  node.gain.exponentialRampToValueAtTime(0.001, start + seconds);
  node.connect(audio.destination);
  return node;
}

type Part = { after?: number; seconds: number; volume: number; from: number; to?: number };
type Voice = (
  audio: AudioContext,
) => [source: AudioScheduledSourceNode, output: AudioNode, pitch: AudioParam];

const tone: Voice = (audio) => {
  const oscillator = new OscillatorNode(audio, { type: 'triangle' });
  return [oscillator, oscillator, oscillator.frequency];
};

let hiss: AudioBuffer | undefined;

const noise: Voice = (audio) => {
  if (!hiss) {
    hiss = new AudioBuffer({ length: 22050, sampleRate: 22050 });
    hiss.copyToChannel(
      new Float32Array(hiss.length).map(() => Math.random() * 2 - 1),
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
const SOUNDS: Record<Shot['result'] | 'win' | 'loss', [Voice, Part][]> = {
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
  ],
  win: tune([392, 523, 659, 784], 0.14),
  loss: tune([392, 349, 311, 262], 0.26),
};

/** Plays a sound, unless the player has muted them or the browser cannot. */
export function playSound(name: keyof typeof SOUNDS): void {
  // Before the first click or key a browser would queue the sound, and play it late. A hidden tab only follows another.
  if (readSettings().muted || document.hidden || navigator.userActivation?.hasBeenActive === false) return;
  try {
    const audio = (context ??= new AudioContext());
    void audio.resume();
    for (const [voice, part] of SOUNDS[name]) {
      const { after = 0, seconds, volume, from, to = from } = part;
      const start = audio.currentTime + after;
      const [source, output, pitch] = voice(audio);
      pitch.setValueAtTime(from, start).exponentialRampToValueAtTime(to, start + seconds);
      const gain = fading(audio, start, seconds, volume);
      output.connect(gain);
      source.onended = () => gain.disconnect();
      source.start(start);
      source.stop(start + seconds);
    }
  } catch {
    // A game without sound is still a game.
  }
}
