import type { Knock, Moment, Track } from "../generated/messages";

/** What a game's materials sound like: a pitch in hertz for each kind of contact, and for rolling. */
export interface Timbre extends Record<Knock["on"] | "roll", number> {
  /** The speed that is as loud as it gets, in metres a second. */
  loudest: number;
}

type Tune = Moment["mood"] | "win" | "lose" | "right" | "fanfare";

/** Semitones above middle C, one after another. */
const TUNES: Record<Tune, number[]> = {
  cheer: [7, 12, 16, 19],
  suspense: [-5, -5, -4, -4, -3],
  strike: [12, 19],
  groan: [3, 2, 1, -2],
  fanfare: [7, 12, 16, 19, 16, 19, 24],
  win: [0, 4, 7, 12, 7, 12, 16, 24],
  lose: [7, 4, 0],
  right: [12, 16],
};
const CLIMB = [7, 9, 12, 14, 16, 19, 21];
const BEAT_SECONDS = 0.11;
const SILENT = 0.0005;

/** Every sound is made here, from sine waves and noise. */
export class Sounds {
  isMuted = false;
  private output: { context: AudioContext; mix: AudioNode; noise: AudioBuffer } | null = null;
  private rolling: { source: AudioBufferSourceNode; level: GainNode } | null = null;

  constructor() {
    // A browser allows sound only from inside a gesture.
    for (const gesture of ["pointerup", "touchend", "keydown"])
      addEventListener(gesture, () => this.wake());
  }

  /** A function that sounds what has happened in the tracks since it was last called. */
  follow(tracks: Track[], timbre: Timbre): (seconds: number) => void {
    const knocks = tracks.flatMap((track) => track.knocks).sort((a, b) => b.speed - a.speed);
    let heardUntil = -1;
    return (seconds) => {
      const due = knocks.filter(({ time }) => heardUntil < time && time <= seconds);
      heardUntil = seconds;
      // The hardest of each kind, or a skipped shot would be one great crash.
      for (const on of ["piece", "wall", "floor"] as const) {
        const hardest = due.find((knock) => knock.on === on);
        if (hardest) this.knock(timbre[on], Math.min(hardest.speed / timbre.loudest, 1));
      }
      const speed = Math.max(0, ...tracks.map((track) => rollingSpeed(track, seconds)));
      this.roll(timbre.roll, Math.min(speed / timbre.loudest, 1));
    };
  }

  /** `strength` is from 0 to 1. A harder knock is louder and brighter, and a low one rings longer. */
  knock(pitch: number, strength: number): void {
    const [volume, seconds] = [0.5 * strength ** 0.8, 0.025 + 16 / pitch];
    this.tone(pitch * (0.9 + 0.2 * strength), volume, seconds, 0);
    this.tone(pitch * 2.76, 0.5 * volume * strength, seconds / 2, 0);
  }

  play(tune: Tune): void {
    TUNES[tune].forEach((semitones, beat, { length }) => {
      this.note(semitones, beat === length - 1 ? 0.8 : 0.3, beat * BEAT_SECONDS);
    });
  }

  /** An iPhone's silent switch is obeyed until somebody asks for sound in so many words. */
  overrideSilentSwitch(): void {
    const { audioSession } = navigator as { audioSession?: { type: string } };
    if (audioSession) audioSession.type = "playback";
  }

  /** For each success of one shot in turn, from 0. They climb a scale. */
  chime(count: number): void {
    this.note(CLIMB[count] ?? 24, 0.5, 0);
  }

  /** A few children clapping. */
  applaud(seconds: number): void {
    if (!this.output || this.isMuted) return;
    const { context, mix, noise } = this.output;
    const source = new AudioBufferSourceNode(context, { buffer: noise, loop: true });
    const band = new BiquadFilterNode(context, { type: "bandpass", frequency: 1500 });
    const level = new GainNode(context, { gain: 0 });
    for (let at = 0; at < seconds; at += 0.02 + 0.05 * Math.random()) {
      const volume = (0.25 + 0.45 * Math.random()) * Math.sin((Math.PI * at) / seconds);
      level.gain.setValueAtTime(volume, context.currentTime + at);
      level.gain.setTargetAtTime(0, context.currentTime + at + 0.002, 0.012);
    }
    source.connect(band).connect(level).connect(mix);
    source.start();
    source.stop(context.currentTime + seconds + 0.1);
  }

  /** With its fourth harmonic, like a marimba's bar. */
  private note(semitones: number, seconds: number, delay: number): void {
    const pitch = 261.6 * 2 ** (semitones / 12);
    this.tone(pitch, 0.22, seconds, delay);
    this.tone(4 * pitch, 0.05, seconds / 4, delay);
  }

  private wake(): void {
    if (this.isMuted || !window.AudioContext) return;
    if (!this.output) {
      const context = new AudioContext();
      const [mix, noise] = [
        context.createDynamicsCompressor(),
        context.createBuffer(1, 44100, 44100),
      ];
      noise
        .getChannelData(0)
        .set(Array.from({ length: noise.length }, () => 2 * Math.random() - 1));
      mix.connect(context.destination);
      this.output = { context, mix, noise };
    }
    this.output.context.resume().catch(() => {});
  }

  private tone(pitch: number, volume: number, seconds: number, delay: number): void {
    if (!this.output || this.isMuted || volume <= SILENT) return;
    const { context, mix } = this.output;
    const [wave, level] = [new OscillatorNode(context, { frequency: pitch }), context.createGain()];
    const start = context.currentTime + delay;
    level.gain.setValueAtTime(volume, start).exponentialRampToValueAtTime(SILENT, start + seconds);
    wave.connect(level).connect(mix);
    wave.start(start);
    wave.stop(start + seconds);
  }

  private roll(pitch: number, strength: number): void {
    if (!this.output || this.isMuted || strength === 0) {
      this.rolling?.source.stop();
      this.rolling = null;
      return;
    }
    const { context, mix, noise } = this.output;
    if (!this.rolling) {
      const source = new AudioBufferSourceNode(context, { buffer: noise, loop: true });
      const level = new GainNode(context, { gain: 0 });
      const band = new BiquadFilterNode(context, { type: "bandpass", frequency: pitch });
      source.connect(band).connect(level).connect(mix);
      source.start();
      this.rolling = { source, level };
    }
    // It dies away unless it is renewed, as when a replay is paused or the tab is hidden.
    const { gain } = this.rolling.level;
    gain.cancelScheduledValues(context.currentTime);
    gain.setTargetAtTime(7 * Math.sqrt(strength / pitch), context.currentTime, 0.02);
    gain.setTargetAtTime(0, context.currentTime + 0.25, 0.05);
  }
}

/** None while it is in the air. */
function rollingSpeed({ frames }: Track, seconds: number): number {
  const index = frames.findIndex(([time]) => time > seconds);
  const [from, to] = [frames[index - 1], frames[index]];
  if (!from || !to || from[3] !== to[3]) return 0;
  return Math.hypot(to[1] - from[1], to[2] - from[2]) / (to[0] - from[0]);
}
