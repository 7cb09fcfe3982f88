import { createFeatureWorker } from "../features/client";
import { getErrorMessage } from "../lib/errors";
import { extractText } from "../reading/extract";
import type { PendingFile } from "./files";
import type { Engine, Pile, PileFile } from "./pile";

export interface ImportProgress {
  done: number;
  total: number;
}

/** The number of files in flight, enough to keep the disk, pdf.js and every worker busy. */
const maxConcurrentFiles = 24;
/** Files are added to the pile when this many are read, or after maxBatchAgeMs. */
const maxBatchFiles = 50;
const maxBatchAgeMs = 100;
/** An archive or a file of records is loaded into memory in full. */
const maxContainerBytes = 500 << 20;
/** A larger file is inspected before it is loaded. */
const maxUninspectedBytes = 1 << 20;
/** Starting a worker costs about as much as analyzing this many files. */
const filesPerWorker = 300;
const maxWorkers = 4;

/** Analyzes files on all cores. */
export class Analyzer {
  readonly #workers: { engine: Engine; pendingCount: number }[];

  constructor(engine: Engine) {
    this.#workers = [{ engine, pendingCount: 0 }];
  }

  /** Starts as many workers as fileCount justifies. Each gets work only once it has loaded. */
  scaleFor(fileCount: number): void {
    while (this.#workers.length < Math.min(maxWorkers, navigator.hardwareConcurrency, fileCount / filesPerWorker)) {
      const worker = { engine: createFeatureWorker(), pendingCount: Infinity };
      this.#workers.push(worker);
      worker.engine.call("classifyPaths", []).then((): unknown => (worker.pendingCount = 0), (): void => undefined);
    }
  }

  /** Runs task on the least busy worker. */
  async runTask<Result>(task: (engine: Engine) => Promise<Result>): Promise<Result> {
    const worker = this.#workers.reduce((a, b): typeof a => (b.pendingCount <= a.pendingCount ? b : a));
    worker.pendingCount++;
    try {
      return await task(worker.engine);
    } finally {
      worker.pendingCount--;
    }
  }
}

async function analyzeFile(engine: Engine, file: File): Promise<Uint8Array> {
  if (file.size <= maxUninspectedBytes && !/\.pdf$/i.test(file.name)) {
    // If reading fails here, extractText fails again with a message for the user.
    const data = await file.arrayBuffer().catch((): undefined => undefined);
    const record = data && (await engine.call("analyzeFile", file.name, new Uint8Array(data)));
    if (record?.length) return record;
  }
  return engine.call("analyzeSource", await extractText(engine, file));
}

function createFailure(id: string, message: string): PendingFile {
  return { id, getFile: (): Promise<File> => Promise.reject(new Error(message)) };
}

/** One run of reading files into a pile, in path order. */
export class Import {
  readonly progress: ImportProgress = { done: 0, total: 0 };

  constructor(
    private readonly pile: Pile,
    private readonly analyzer: Analyzer,
    private readonly isActive: () => boolean,
    private readonly onProgress: () => void,
  ) {}

  /** Imports files. Only at the top level is a zip opened. */
  async importFiles(files: PendingFile[], isTopLevel = true): Promise<void> {
    files.sort((a, b): number => (a.id < b.id ? -1 : 1));
    const kinds = await this.pile.engine.call("classifyPaths", files.map(({ id }): string => id));
    const containerKinds = isTopLevel ? ["records", "zip"] : ["records"];
    const containers = files.filter((_, i): boolean => containerKinds.includes(kinds[i] ?? ""));
    const documents = files.filter((_, i): boolean => ![...containerKinds, "skip"].includes(kinds[i] ?? ""));
    this.progress.total += documents.length + containers.length;
    await this.#importDocuments(documents);
    for (const container of containers) {
      if (!this.isActive()) return;
      const isZip = kinds[files.indexOf(container)] === "zip";
      const children = await this.#openContainer(container, isZip).catch((cause: unknown): Error => new Error(getErrorMessage(cause)));
      if (children instanceof Error) {
        await this.#importDocuments([createFailure(container.id, children.message)]);
        continue;
      }
      this.progress.total += isZip ? -1 : children.length - 1;
      await (isZip ? this.importFiles(children, false) : this.#importDocuments(children));
    }
  }

  async #openContainer({ id, getFile }: PendingFile, isZip: boolean): Promise<PendingFile[]> {
    const { engine } = this.pile;
    const file = await getFile();
    if (file.size > maxContainerBytes) throw new Error(`${id} is over 500 MB: split it, or use skillcube library add`);
    const data = new Uint8Array(await file.arrayBuffer());
    if (isZip) {
      return (await engine.call("openZip", id, data)).map((id, i): PendingFile => ({
        id, getFile: async (): Promise<File> => new File([await engine.call("readZipEntry", i)], id),
      }));
    }
    return (await engine.call("readRecords", id, data)).map(({ id, text, error }): PendingFile => (
      error ? createFailure(id, error) : { id, getFile: (): Promise<File> => Promise.resolve(new File([text], `${id}.txt`)) }
    ));
  }

  async #importDocuments(files: PendingFile[]): Promise<void> {
    this.analyzer.scaleFor(files.length);
    const inFlight: Promise<PileFile>[] = [];
    let [batch, batchStart, insertion] = [[] as PileFile[], performance.now(), Promise.resolve()];
    for (let next = 0; this.isActive() && (next < files.length || inFlight.length > 0); ) {
      for (const file of files.slice(next, next + maxConcurrentFiles - inFlight.length)) {
        inFlight.push(this.#readDocument(file, this.pile.nextNumber++));
        next++;
      }
      batch.push(await (inFlight.shift() as Promise<PileFile>));
      if (batch.length >= maxBatchFiles || performance.now() - batchStart > maxBatchAgeMs) {
        await insertion;
        [insertion, batch, batchStart] = [this.#insertBatch(batch), [], performance.now()];
      }
    }
    await Promise.all([insertion, this.#insertBatch(batch)]);
  }

  async #insertBatch(batch: PileFile[]): Promise<void> {
    await this.pile.addFiles(batch);
    this.progress.done += batch.length;
    this.onProgress();
  }

  async #readDocument({ id, getFile }: PendingFile, number: number): Promise<PileFile> {
    const file: PileFile = { number, id, size: 0 };
    try {
      const original = await getFile();
      Object.assign(file, { original, size: original.size });
      file.record = await this.analyzer.runTask((engine): Promise<Uint8Array> => analyzeFile(engine, original));
    } catch (cause) {
      file.error = getErrorMessage(cause);
    }
    return file;
  }
}
