/** A change to an object store. An undefined value deletes the key. */
export type Write = [store: string, key: IDBValidKey, value: unknown];

function awaitRequest<Result>(request: IDBRequest<Result>): Promise<Result> {
  return new Promise((resolve, reject): void => {
    request.onsuccess = (): void => resolve(request.result);
    request.onerror = (): void => reject(request.error ?? new Error("The IndexedDB request failed."));
  });
}

/** An IndexedDB database of key-value stores, for data that is too large for Web Storage. */
export class Database {
  private constructor(private readonly connection: IDBDatabase) {}

  /** Opens the database, and creates it with storeNames if it does not exist. */
  static async open(name: string, storeNames: string[]): Promise<Database> {
    const request = indexedDB.open(name, 1);
    request.onupgradeneeded = (): void => storeNames.forEach((store): unknown => request.result.createObjectStore(store));
    const connection = await awaitRequest(request);
    connection.onversionchange = (): void => connection.close(); // an open connection would block destroy
    return new Database(connection);
  }

  static async destroy(name: string): Promise<void> {
    await awaitRequest(indexedDB.deleteDatabase(name));
  }

  read<Value>(store: string, key: IDBValidKey): Promise<Value | undefined> {
    return awaitRequest(this.connection.transaction(store).objectStore(store).get(key) as IDBRequest<Value | undefined>);
  }

  /** Returns up to limit values whose keys are above afterKey, in key order. */
  readPage<Value>(store: string, afterKey: IDBValidKey, limit: number): Promise<Value[]> {
    const range = IDBKeyRange.lowerBound(afterKey, true);
    return awaitRequest(this.connection.transaction(store).objectStore(store).getAll(range, limit) as IDBRequest<Value[]>);
  }

  /** Applies all writes or none. Rejects with a QuotaExceededError if storage is full. */
  write(writes: Write[]): Promise<void> {
    return new Promise((resolve, reject): void => {
      const transaction = this.connection.transaction(Array.from(this.connection.objectStoreNames), "readwrite");
      transaction.oncomplete = (): void => resolve();
      transaction.onabort = (): void => reject(transaction.error ?? new Error("The IndexedDB transaction was aborted."));
      for (const [store, key, value] of writes) {
        if (value === undefined) transaction.objectStore(store).delete(key);
        else transaction.objectStore(store).put(value, key);
      }
    });
  }
}
