const LOUDNESS = 0.12;
const FADE_S = 0.002; // enough to take the click off each end
// A frame's notes are played this long after their time, so that they keep their lengths.
const LAG_MS = 20;

/** A browser keeps it silent until the first touch or key. */
export class Piezo {
  /** @type {{context: AudioContext, tone: OscillatorNode, volume: GainNode} | undefined} */
  #voice;

  constructor() {
    for (const gesture of ["pointerup", "keydown"]) {
      addEventListener(gesture, () => this.#wake(), { capture: true });
    }
  }

  /** Holds a tone until the next call. @param {number} hertz or 0 @param {number} time */
  sound(hertz, time) {
    if (!this.#voice) return;
    const { context, tone, volume } = this.#voice;
    const at = context.currentTime + Math.max(0, time + LAG_MS - performance.now()) / 1000;
    if (hertz) {
      // Or an iPhone's silent switch mutes it. This stops other music, so it waits for a note.
      if (navigator.audioSession) navigator.audioSession.type = "playback";
      tone.frequency.setValueAtTime(hertz, at);
    }
    volume.gain.setTargetAtTime(hertz && LOUDNESS, at, FADE_S);
  }

  #wake() {
    if (!this.#voice && window.AudioContext) {
      const context = new AudioContext();
      // The window's softened square wave.
      const periodicWave = new PeriodicWave(context, { imag: [0, 1, 0, 0.25] });
      const tone = new OscillatorNode(context, { periodicWave });
      const volume = new GainNode(context, { gain: 0 });
      tone.connect(volume).connect(context.destination);
      tone.start();
      this.#voice = { context, tone, volume };
    }
    if (this.#voice?.context.state !== "running") this.#voice?.context.resume().catch(() => {});
  }
}
