const NOTES_HZ = [880, 1174.66];
const NOTE_GAP_SECONDS = 0.14;
const RING_SECONDS = 0.5;

/** Two soft rising notes. */
export function chime(): void {
  const audio = new AudioContext();
  NOTES_HZ.forEach((frequency, index) => {
    const start = audio.currentTime + index * NOTE_GAP_SECONDS;
    const note = new OscillatorNode(audio, { frequency });
    const volume = new GainNode(audio);
    volume.gain.setValueAtTime(0.2, start).exponentialRampToValueAtTime(0.001, start + RING_SECONDS);
    note.connect(volume).connect(audio.destination);
    note.start(start);
    note.stop(start + RING_SECONDS);
    if (index === NOTES_HZ.length - 1) note.onended = () => void audio.close();
  });
}
