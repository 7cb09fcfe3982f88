// Go's linker splits a module's data section on every run of zeros, into about 60,000 segments. Their
// addresses compress far worse than the zeros would, so the bundler joins them into one segment. wasm-opt does not, and
// gains nothing after compression.
import { Buffer } from "node:buffer";

const dataSection = 11;

/** Returns a reader of bytes that starts at offset. Addresses are signed LEB128, which decodes like unsigned while positive. */
function createReader(bytes, offset) {
  return {
    isAtEnd: () => offset >= bytes.length,
    readBytes: (size) => bytes.subarray(offset, (offset += size)),
    readNumber() {
      let value = 0;
      for (let scale = 1; ; scale *= 128) {
        value += (bytes[offset] & 127) * scale;
        if (bytes[offset++] < 128) return value;
      }
    },
  };
}

/** Encodes value in five bytes, which is valid as both signed and unsigned LEB128 below 2³¹. */
const encodeNumber = (value) => Buffer.from([0, 7, 14, 21, 28].map((shift) => ((value >> shift) & 127) | (shift < 28 ? 128 : 0)));

function joinDataSection(section) {
  const reader = createReader(section, 0);
  const segments = Array.from({ length: reader.readNumber() }, () => {
    const [prefix, address, suffix] = [reader.readBytes(2), reader.readNumber(), reader.readBytes(1)];
    if (prefix.toString("hex") + suffix.toString("hex") !== "00410b") throw new Error("a data segment has no constant address");
    return { address, data: reader.readBytes(reader.readNumber()) };
  });
  const start = segments[0].address;
  const memory = Buffer.alloc(segments.at(-1).address + segments.at(-1).data.length - start);
  for (const { address, data } of segments) memory.set(data, address - start);
  return Buffer.concat([encodeNumber(1), Buffer.from([0x00, 0x41]), encodeNumber(start), Buffer.from([0x0b]), encodeNumber(memory.length), memory]);
}

export function joinSegments(module) {
  const reader = createReader(module, 0);
  const parts = [reader.readBytes(8)];
  while (!reader.isAtEnd()) {
    const id = reader.readBytes(1);
    const content = reader.readBytes(reader.readNumber());
    const section = id[0] === dataSection ? joinDataSection(content) : content;
    parts.push(id, encodeNumber(section.length), section);
  }
  return Buffer.concat(parts);
}
