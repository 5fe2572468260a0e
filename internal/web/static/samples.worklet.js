// Hands each block of the microphone's samples to the page, in 16 bits. TypeScript has no types for a worklet's scope.
const scope = /** @type {any} */ (globalThis);

scope.registerProcessor(
  "samples",
  class extends scope.AudioWorkletProcessor {
    /** @param {Float32Array[][]} inputs */
    process([[samples]]) {
      if (samples) this.port.postMessage(Int16Array.from(samples, (sample) => 32767 * Math.max(-1, Math.min(1, sample))));
      return true;
    }
  },
);
