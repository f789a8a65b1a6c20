// A few short sounds, synthesised. Each is a wave and its notes, as [hertz, seconds].

const SOUNDS = {
  loaded: ["triangle", [392, 0.07]],
  unloaded: ["triangle", [294, 0.07]],
  crossed: ["sine", [196, 0.12], [247, 0.12], [294, 0.2]],
  refused: ["square", [131, 0.08], [110, 0.12]],
  lost: ["triangle", [330, 0.16], [311, 0.16], [220, 0.4]],
  won: ["triangle", [392, 0.1], [523, 0.1], [659, 0.1], [587, 0.1], [784, 0.4]],
};
const LIKE = {
  cleared: "unloaded",
  "crossed-empty": "crossed",
  "crossed-staying": "crossed",
  "crossed-too-many": "crossed",
  "gave-up": "lost",
};
const REFUSALS =
  /^(full|wrong-bank|needs-load|would-strand|turned-back|no-rower|too-heavy|broken-rule)$/;
const audio = new AudioContext();

function soundFor(event, outcome) {
  if (event.startsWith("crossed") && outcome) return outcome === "won" ? SOUNDS.won : SOUNDS.lost;
  if (REFUSALS.test(event)) return SOUNDS.refused;
  return SOUNDS[LIKE[event] ?? event];
}

/** Play the sound for an event, and for the outcome that it led to, if it has one. */
export function play(event, outcome) {
  const [type, ...notes] = soundFor(event, outcome) ?? [];
  audio.resume();
  let at = audio.currentTime;
  for (const [frequency, seconds] of notes) {
    const tone = new OscillatorNode(audio, { type, frequency });
    const volume = new GainNode(audio);
    volume.gain
      .setValueAtTime(type === "square" ? 0.04 : 0.18, at)
      .exponentialRampToValueAtTime(0.005, at + seconds);
    tone.connect(volume).connect(audio.destination);
    tone.start(at);
    at += seconds;
    tone.stop(at);
  }
}
