import { getAssetUrl } from "../lib/asset";
import { Database, type Write } from "../lib/database";
import { localStore } from "../lib/storage";
import type { JobList } from "./jobs";
import type { Pile, PileFile } from "./pile";

/** The name of the database, of its lock, and of the local storage key that says it exists. */
const storageName = "skillcube.pile.1";
const storeNames = ["files", "originals", "settings"];
const maxFilesPerWrite = 50;
const maxFilesPerRead = 250;
/** A page that is being reloaded may still hold the lock. Attempts are counted, because a busy machine can outlast any timeout. */
const maxLockAttempts = 6;
const lockRetryDelayMs = 250;

export interface Settings {
  jobList: JobList;
  hideNames: boolean;
  nextNumber: number;
}

/** The analysis in a record is valid only for the release that wrote it. */
type StoredFile = Pick<PileFile, "number" | "id" | "size" | "record" | "error" | "isPutBack"> & { release: string };

const getRelease = (): string => getAssetUrl(".").pathname;

export function hasStoredPile(): boolean {
  return localStore.readText(storageName) !== undefined;
}

/** Takes the lock that keeps two tabs from overwriting each other's files, and returns the function that releases it. */
async function acquireLock(): Promise<() => void> {
  if (!isSecureContext) return (): void => undefined; // the Web Locks API does not exist
  for (let attempt = 0; attempt < maxLockAttempts; attempt++) {
    const release = await new Promise<(() => void) | null>((resolve, reject): void => {
      const holdLock = (lock: Lock | null): unknown => (lock ? new Promise<void>(resolve) : resolve(null));
      navigator.locks.request(storageName, { ifAvailable: true }, holdLock).catch(reject);
    });
    if (release) return release;
    await new Promise((resolve): unknown => setTimeout(resolve, lockRetryDelayMs));
  }
  throw new Error("The kept pile is open in another tab. Close that tab, then reload this one.");
}

/** Mirrors a pile and its settings in IndexedDB. */
export class PileStore {
  /** Why the last write failed. The changes stay queued, and the next change retries them. */
  error?: string;
  onStateChange?: () => void;
  readonly #changedNumbers = new Set<number>();
  #changedSettings?: Omit<Settings, "nextNumber">;
  #flushing?: Promise<void>;

  private constructor(private readonly database: Database, private readonly releaseLock: () => void, private readonly pile: Pile) {}

  static async open(pile: Pile): Promise<PileStore> {
    const releaseLock = await acquireLock();
    const database = await Database.open(storageName, storeNames).catch((): undefined => undefined);
    if (database && localStore.writeText(storageName, "kept")) return new PileStore(database, releaseLock, pile);
    releaseLock();
    throw new Error("This browser will not store the pile: its storage is blocked or full. Export a report instead.");
  }

  get hasUnsavedChanges(): boolean {
    return this.#flushing !== undefined || this.error !== undefined;
  }

  readSettings(): Promise<Settings | undefined> {
    return this.database.read("settings", "current");
  }

  /** Yields the stored files in pages, and reads the next page while the caller handles one. */
  async *readFiles(): AsyncGenerator<(PileFile & { isStale: boolean })[]> {
    const readPage = (afterNumber: number): Promise<StoredFile[]> => this.database.readPage("files", afterNumber, maxFilesPerRead);
    for (let page = await readPage(0), last = page.at(-1); last; last = page.at(-1)) {
      const nextPage = readPage(last.number);
      yield page.map(({ release, ...file }): PileFile & { isStale: boolean } => ({ ...file, isStale: release !== getRelease() }));
      page = await nextPage;
    }
  }

  async readOriginal(number: number): Promise<Blob | undefined> {
    const data = await this.database.read<ArrayBuffer>("originals", number);
    return data && new Blob([data]);
  }

  saveFile(number: number): void {
    this.#changedNumbers.add(number);
    this.#startFlush();
  }

  saveSettings(settings: Omit<Settings, "nextNumber">): void {
    this.#changedSettings = settings;
    this.#startFlush();
  }

  /** Deletes the database. The store must not be used again. */
  async destroy(): Promise<void> {
    this.#changedNumbers.clear();
    await this.#flushing;
    await Database.destroy(storageName);
    localStore.remove(storageName);
    this.releaseLock();
  }

  #startFlush(): void {
    if (this.#flushing) return;
    this.#flushing = this.#flushChanges().then((): void => {
      this.#flushing = undefined;
      if (!this.error && (this.#changedSettings || this.#changedNumbers.size > 0)) this.#startFlush();
      this.onStateChange?.();
    });
    this.onStateChange?.();
  }

  async #flushChanges(): Promise<void> {
    await Promise.resolve(); // lets the caller queue the rest of its changes
    // Removals go first, because they free space.
    const hasFile = (number: number): number => Number(this.pile.files.has(number));
    const numbers = Array.from(this.#changedNumbers).sort((a, b): number => hasFile(a) - hasFile(b));
    const removedCount = numbers.filter((number): boolean => !hasFile(number)).length;
    const batch = numbers.slice(0, removedCount || maxFilesPerWrite);
    batch.forEach((number): unknown => this.#changedNumbers.delete(number));
    const settings = this.#changedSettings;
    try {
      // Settings have their own transaction, so that notes are saved even if a file does not fit.
      if (settings) await this.database.write([["settings", "current", { ...settings, nextNumber: this.pile.nextNumber }]]);
      if (settings === this.#changedSettings) this.#changedSettings = undefined;
      await this.database.write((await Promise.all(batch.map((number): Promise<Write[]> => this.#buildWrites(number)))).flat());
      this.error = undefined;
    } catch (cause) {
      batch.forEach((number): unknown => this.#changedNumbers.add(number));
      const problem = cause instanceof DOMException && cause.name === "QuotaExceededError" ? "is full" : "failed";
      const unsaved = this.#changedSettings ? "your latest changes" : `${this.#changedNumbers.size} of the files`;
      this.error = `This browser’s storage ${problem}, so ${unsaved} could not be kept. Remove some files, or export a report.`;
    }
  }

  async #buildWrites(number: number): Promise<Write[]> {
    const file = this.pile.files.get(number);
    if (!file) return [["files", number, undefined], ["originals", number, undefined]];
    const { id, size, record, error, isPutBack } = file;
    const writes: Write[] = [["files", number, { number, id, size, record, error, isPutBack, release: getRelease() } satisfies StoredFile]];
    // Bytes are stored instead of the File, which may be only a reference to the disk. It may also have been moved since.
    const original = record && (await file.original?.arrayBuffer().catch((): undefined => undefined));
    return original ? [...writes, ["originals", number, original]] : writes;
  }
}
