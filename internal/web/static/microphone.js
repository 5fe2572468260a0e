/** Records WAV, which the server reads and every browser plays. */
export class Microphone {
  /** @type {Float32Array[] | undefined} Set while it records. */
  #blocks;
  #context;
  #stream;

  /** Asks for the microphone. It keeps nothing until `start`. */
  static async open() {
    if (!navigator.mediaDevices) throw new DOMException("the microphone needs HTTPS", "SecurityError");
    const stream = await navigator.mediaDevices.getUserMedia({ audio: { channelCount: 1 } });
    const context = new AudioContext();
    await context.audioWorklet.addModule("/static/samples.worklet.js");
    return new Microphone(stream, context);
  }

  /**
   * @param {MediaStream} stream
   * @param {AudioContext} context
   */
  constructor(stream, context) {
    this.#stream = stream;
    this.#context = context;
    const tap = new AudioWorkletNode(context, "samples", { numberOfOutputs: 0 });
    tap.port.onmessage = ({ data }) => this.#blocks?.push(data);
    context.createMediaStreamSource(stream).connect(tap);
  }

  start() {
    this.#blocks = [];
    return this.#context.resume();
  }

  /** @returns {Uint8Array<ArrayBuffer>} What was said since `start`. */
  stop() {
    const samples = (this.#blocks ?? []).flatMap((block) => [...block]);
    this.#blocks = undefined;
    const { sampleRate } = this.#context;
    const bytes = new Uint8Array(44 + 2 * samples.length);
    const view = new DataView(bytes.buffer);
    new TextEncoder().encodeInto("RIFF....WAVEfmt ....................data", bytes);
    const monoPCM = 0x10001;
    const twoBytesOf16Bits = 0x100002;
    const fields = { 4: bytes.length - 8, 16: 16, 20: monoPCM, 24: sampleRate, 28: 2 * sampleRate, 32: twoBytesOf16Bits, 40: 2 * samples.length };
    for (const [at, value] of Object.entries(fields)) view.setUint32(Number(at), value, true);
    samples.forEach((sample, i) => view.setInt16(44 + 2 * i, 32767 * Math.max(-1, Math.min(1, sample)), true));
    return bytes;
  }

  close() {
    this.#blocks = undefined;
    for (const track of this.#stream.getTracks()) track.stop();
    return this.#context.close();
  }
}
