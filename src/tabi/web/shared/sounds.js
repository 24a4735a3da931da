// The table's quiet sounds, each made from tones and filtered noise when it is wanted.
import { saved } from "./storage.js";

const LATE_MS = 1500;

/** @type {AudioContext | undefined} */
let audio;

/** Safari starts audio only during a tap, and stops it again when the phone sleeps. So every tap wakes it. */
function wake() {
  if (!saved.sound.get() || !("AudioContext" in window)) return;
  audio ??= new AudioContext();
  if (audio.state !== "running") audio.resume().catch(() => {});
}
for (const kind of ["click", "touchend", "keydown"]) addEventListener(kind, wake, true);

/** @param {AudioContext} out @param {AudioNode} from @param {number} start @param {number} length @param {number} loud */
function fade(out, from, start, length, loud) {
  const volume = new GainNode(out, { gain: 0 });
  volume.gain.setValueAtTime(loud, start);
  volume.gain.exponentialRampToValueAtTime(0.001, start + length);
  from.connect(volume).connect(out.destination);
}

/** @typedef {{after?: number, length: number, pitch: number, to?: number, loud: number}} Note Seconds and hertz. */

/** @param {AudioContext} out @param {Note} note @param {OscillatorType} [type] */
function tone(out, { after = 0, length, pitch, to = pitch, loud }, type = "sine") {
  const [start, source] = [out.currentTime + after, new OscillatorNode(out, { type })];
  source.frequency.setValueAtTime(pitch, start);
  source.frequency.exponentialRampToValueAtTime(to, start + length);
  fade(out, source, start, length, loud);
  source.start(start);
  source.stop(start + length);
}

/** @param {AudioContext} out @param {Note} note */
function rustle(out, { after = 0, length, pitch, to = pitch, loud }) {
  const buffer = out.createBuffer(1, Math.ceil(length * out.sampleRate), out.sampleRate);
  buffer.getChannelData(0).set(Float32Array.from({ length: buffer.length }, () => 2 * Math.random() - 1));
  const [start, source] = [out.currentTime + after, new AudioBufferSourceNode(out, { buffer })];
  const band = new BiquadFilterNode(out, { type: "bandpass", Q: 1.4 });
  band.frequency.setValueAtTime(pitch, start);
  band.frequency.exponentialRampToValueAtTime(to, start + length);
  fade(out, source.connect(band), start, length, loud);
  source.start(start);
}

/** @satisfies {Record<string, (out: AudioContext) => void>} */
const SOUNDS = {
  chime(out) {
    tone(out, { length: 0.7, pitch: 659, loud: 0.14 });
    tone(out, { after: 0.13, length: 0.7, pitch: 988, loud: 0.14 });
  },
  /** A slide, and the pat as it lands. */
  card(out) {
    rustle(out, { length: 0.14, pitch: 1800, to: 4200, loud: 0.2 });
    rustle(out, { after: 0.1, length: 0.06, pitch: 500, loud: 0.4 });
  },
  /** Bounces that come ever sooner and softer. */
  dice(out) {
    for (const [bounce, after] of [0, 0.11, 0.19, 0.25, 0.29].entries()) {
      rustle(out, { after, length: 0.035, pitch: 1400 + 900 * Math.random(), loud: 0.55 - 0.09 * bounce });
    }
  },
  /** "Uh-uh!" */
  mama(out) {
    tone(out, { length: 0.16, pitch: 440, to: 470, loud: 0.16 }, "triangle");
    tone(out, { after: 0.2, length: 0.36, pitch: 350, to: 260, loud: 0.18 }, "triangle");
  },
};

/** Play a sound, if this device has sound on. It must be for something that the whole room may know.
 * @param {keyof typeof SOUNDS} name */
export function playSound(name) {
  if (navigator.userActivation?.hasBeenActive) wake();
  const [out, wanted] = [audio, performance.now()];
  if (!out || !saved.sound.get()) return;
  // Sounds that were missed while audio slept must not all come with the tap that wakes it.
  const play = () => performance.now() - wanted < LATE_MS && SOUNDS[name](out);
  if (out.state === "running") play();
  else out.resume().then(play, () => {});
}
