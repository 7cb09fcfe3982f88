import { getErrorMessage } from "../lib/errors";
import type { PendingFile } from "./files";
import { Analyzer, Import, type ImportProgress } from "./importer";
import { deleteDecisions, initialJobList, type JobList } from "./jobs";
import { emptyStatus, type Engine, Pile, type PileFile, type PileStatus } from "./pile";
import { hasStoredPile, PileStore } from "./pileStore";

export interface PageState {
  resumeSet: PileStatus;
  jobList: JobList;
  hideNames: boolean;
  /** Defined while files are imported or restored. */
  progress?: ImportProgress & { isRestoring?: boolean };
  /** The number of files skipped by a cancellation. */
  skippedCount?: number;
  error?: string;
  /** Defined while the pile is kept in the browser. */
  storage?: { hasUnsavedChanges: boolean; error?: string };
}

/** An import is first ranked after this long, and again each time its duration doubles. */
const firstRankingDelayMs = 1500;

/** Owns the state of the recruiter page. Operations on the pile run one at a time, in order. */
export class Controller {
  state: PageState = { resumeSet: emptyStatus, jobList: initialJobList, hideNames: false };
  onChange?: (state: PageState) => void;
  readonly pile: Pile;
  readonly #analyzer: Analyzer;
  #store?: PileStore;
  #queue = Promise.resolve();
  #cancelCount = 0;

  constructor(engine: Engine) {
    this.pile = new Pile(engine);
    this.#analyzer = new Analyzer(engine);
    if (!hasStoredPile()) return;
    this.state.progress = { done: 0, total: 0, isRestoring: true };
    this.#enqueueTask((): Promise<void> => this.#restorePile());
  }

  /** Whether closing the tab would lose anything. */
  get hasUnsavedWork(): boolean {
    return this.#store ? this.#store.hasUnsavedChanges : this.pile.files.size > 0;
  }

  addFiles(pendingFiles: PendingFile[] | Promise<PendingFile[]>): void {
    const cancelCount = this.#cancelCount;
    const isActive = (): boolean => cancelCount === this.#cancelCount;
    this.#enqueueTask(async (): Promise<void> => {
      const startTime = performance.now();
      let nextRankingMs = firstRankingDelayMs;
      const run = new Import(this.pile, this.#analyzer, isActive, (): void => {
        const elapsedMs = performance.now() - startTime;
        const isStatusDue = elapsedMs > nextRankingMs;
        if (isStatusDue) nextRankingMs = 2 * elapsedMs;
        this.#updateState({ progress: { ...run.progress }, ...(isStatusDue && { resumeSet: this.pile.getStatus() }) });
      });
      this.#updateState({ progress: { ...run.progress }, skippedCount: undefined, error: undefined });
      const files = await pendingFiles;
      if (files.length === 0) throw new Error("There are no files in that folder.");
      await run.importFiles(files);
      if (!isActive()) this.#updateState({ skippedCount: run.progress.total - run.progress.done });
      this.#saveSettings();
    });
  }

  /** Stops the imports. Resumes that are already imported stay. */
  cancelImport(): void {
    this.#cancelCount++;
  }

  /** Removes files with their duplicates, stages and notes. It does not wait for a running import. */
  removeFiles(numbers: number[]): void {
    this.#runNow(this.#removeFiles(numbers));
  }

  putBack(file: PileFile): void {
    this.#runNow(this.pile.addFiles([{ ...file, isPutBack: true }]));
  }

  clearPile(): void {
    this.cancelImport();
    this.#enqueueTask(async (): Promise<void> => {
      this.#updateState({ skippedCount: undefined, error: undefined });
      await this.#removeFiles(Array.from(this.pile.files.keys()));
    });
  }

  updateJobs(update: (jobList: JobList) => JobList): void {
    this.#updateState({ jobList: update(this.state.jobList) });
    this.#saveSettings();
  }

  setHideNames(hideNames: boolean): void {
    this.#updateState({ hideNames });
    this.#saveSettings();
  }

  async getOriginal(number: number): Promise<Blob | undefined> {
    return this.pile.files.get(number)?.original ?? this.#store?.readOriginal(number);
  }

  /** Starts or stops keeping the pile in the browser. The tab keeps it either way. */
  setKept(isKept: boolean): void {
    this.#updateState({ storage: isKept ? { hasUnsavedChanges: true } : undefined, error: undefined });
    this.#enqueueTask(async (): Promise<void> => {
      if (!isKept) {
        for (const file of this.pile.files.values()) file.original = await this.getOriginal(file.number);
        return this.#destroyStore();
      }
      if (this.#store) return;
      if (hasStoredPile()) throw new Error("Another tab has kept a different pile, and a browser keeps one. Forget that one first.");
      this.#attachStore(await PileStore.open(this.pile), Array.from(this.pile.files.keys()));
      this.#saveSettings();
    });
  }

  /** Deletes the pile, the jobs, the stages and the notes, from the tab and from the browser. */
  forgetAll(): void {
    this.cancelImport();
    this.#enqueueTask(async (): Promise<void> => {
      if (hasStoredPile()) this.#store ??= await PileStore.open(this.pile);
      await this.#destroyStore();
      this.#updateState({ jobList: initialJobList });
    });
    this.clearPile();
  }

  async #removeFiles(numbers: number[]): Promise<void> {
    await this.pile.removeFiles(numbers);
    this.updateJobs((jobList): JobList => deleteDecisions(jobList, numbers));
  }

  async #restorePile(): Promise<void> {
    const store = await PileStore.open(this.pile);
    const { nextNumber = 1, ...settings } = (await store.readSettings()) ?? {};
    const upgradedNumbers: number[] = [];
    this.pile.nextNumber = nextNumber;
    this.#updateState(settings);
    for await (const page of store.readFiles()) {
      const stale = page.filter(({ isStale }): boolean => isStale);
      await Promise.all(stale.map((file): Promise<void> => this.#upgradeRecord(file)));
      await this.pile.addFiles(page);
      upgradedNumbers.push(...stale.map(({ number }): number => number));
      this.pile.nextNumber = Math.max(this.pile.nextNumber, ...page.map(({ number }): number => number + 1));
    }
    this.#attachStore(store, upgradedNumbers);
  }

  async #upgradeRecord(file: PileFile): Promise<void> {
    // If this release rejects the text, the old record stays, and addResumes reports it unless it is still valid.
    const { record } = file;
    file.record = record && (await this.pile.engine.call("upgradeRecord", null, record).catch((): Uint8Array => record));
  }

  #attachStore(store: PileStore, unsavedNumbers: number[]): void {
    this.#store = store;
    store.onStateChange = (): void => this.#updateState({ storage: this.#getStorageState() });
    this.pile.onFileChange = (number): void => store.saveFile(number);
    unsavedNumbers.forEach(this.pile.onFileChange);
  }

  async #destroyStore(): Promise<void> {
    const store = this.#store;
    [this.#store, this.pile.onFileChange] = [undefined, undefined];
    await store?.destroy();
  }

  #getStorageState(): PageState["storage"] {
    return this.#store && { hasUnsavedChanges: this.#store.hasUnsavedChanges, error: this.#store.error };
  }

  #saveSettings(): void {
    this.#store?.saveSettings({ jobList: this.state.jobList, hideNames: this.state.hideNames });
  }

  #enqueueTask(task: () => Promise<void>): void {
    this.#queue = this.#queue
      .then(task)
      .catch((cause: unknown): void => this.#updateState({ error: getErrorMessage(cause) }))
      .then((): void => this.#updateState({ resumeSet: this.pile.getStatus(), storage: this.#getStorageState(), progress: undefined }));
  }

  #runNow(operation: Promise<void>): void {
    operation.then(
      (): void => this.#updateState({ resumeSet: this.pile.getStatus() }),
      (cause: unknown): void => this.#updateState({ error: getErrorMessage(cause) }),
    );
  }

  #updateState(change: Partial<PageState>): void {
    this.state = { ...this.state, ...change };
    this.onChange?.(this.state);
  }
}
