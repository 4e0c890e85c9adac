import fc from "fast-check";
import { expect, test } from "vitest";
import { halfToFloat } from "../../bench/models/convert/floats.js";
import { Q4_0, Q8_0, quantised } from "../../bench/models/convert/quantise.js";

const block = fc.array(fc.integer({ min: -4000, max: 4000 }), { minLength: 32, maxLength: 32 });
const READERS = {
  8: (bytes) => [...new Int8Array(bytes)],
  4: (bytes) => [...bytes.map((byte) => byte & 15), ...bytes.map((byte) => byte >> 4)].map((step) => step - 8),
};

// With 4 bits, a weight as large as the extreme but of the other sign is a whole step short.
test.for([
  { quantisation: Q8_0, error: 0.5 / 127 },
  { quantisation: Q4_0, error: 1 / 8 },
])("$quantisation.bits bits restore each weight to within a step", ({ quantisation, error }) => {
  const restores = fc.property(block, (thousandths) => {
    const weights = Float32Array.from(thousandths, (value) => value / 1000);
    const [low, high, ...packed] = quantised(weights, quantisation);
    const restored = READERS[quantisation.bits](packed).map((step) => step * halfToFloat(low | (high << 8)));
    const worst = Math.max(...weights.map((weight, index) => Math.abs(weight - restored[index])));
    expect(worst).toBeLessThanOrEqual((error + 0.001) * Math.max(...weights.map(Math.abs)));
  });
  fc.assert(restores, { seed: 3, examples: [[Array(32).fill(0)]] });
});
