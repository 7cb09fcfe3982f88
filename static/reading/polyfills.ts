// The two functions that pdf.js needs, does not polyfill itself, and Safari has only from 17.4.
interface Resolvers {
  promise?: Promise<unknown>;
  resolve?: unknown;
  reject?: unknown;
}

function addMissingMethod(target: object, name: string, value: unknown): void {
  if (!(name in target)) Object.defineProperty(target, name, { value, writable: true, configurable: true });
}

addMissingMethod(Promise, "withResolvers", (): Resolvers => {
  const resolvers: Resolvers = {};
  resolvers.promise = new Promise((resolve, reject): unknown => Object.assign(resolvers, { resolve, reject }));
  return resolvers;
});

// pdf.js uses it only to truncate a buffer.
addMissingMethod(ArrayBuffer.prototype, "transferToFixedLength", function (this: ArrayBuffer, length: number): ArrayBuffer {
  return this.slice(0, length);
});
