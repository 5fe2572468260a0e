// Hands each block of the microphone's samples to the page. TypeScript has no types for a worklet's scope.
const scope = /** @type {any} */ (globalThis);

scope.registerProcessor(
  "samples",
  class extends scope.AudioWorkletProcessor {
    /** @param {Float32Array[][]} inputs */
    process([[samples]]) {
      if (samples) this.port.postMessage(samples);
      return true;
    }
  },
);
