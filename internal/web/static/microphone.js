/** Records WAV, which the server reads and every browser plays. */
export class Microphone {
  /** @type {Int16Array<ArrayBuffer>[] | undefined} Set while it records. */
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

  /** @returns {Blob} What was said since `start`. */
  stop() {
    const samples = new Blob(this.#blocks);
    this.#blocks = undefined;
    const { sampleRate } = this.#context;
    const header = new TextEncoder().encode("RIFF....WAVEfmt ....................data....");
    const monoPCM = 0x10001;
    const twoBytesOf16Bits = 0x100002;
    const fields = { 4: samples.size + 36, 16: 16, 20: monoPCM, 24: sampleRate, 28: 2 * sampleRate, 32: twoBytesOf16Bits, 40: samples.size };
    for (const [at, value] of Object.entries(fields)) new DataView(header.buffer).setUint32(Number(at), value, true);
    return new Blob([header, samples]);
  }

  close() {
    this.#blocks = undefined;
    for (const track of this.#stream.getTracks()) track.stop();
    return this.#context.close();
  }
}
