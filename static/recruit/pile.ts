import type { FeatureMethods } from "../generated/methods";
import type { GoWorker } from "../lib/rpc";

export type Engine = GoWorker<FeatureMethods>;
type Placement = FeatureMethods["addResumes"]["output"][number];

/** A file that was added to the pile. It has a record or an error. */
export interface PileFile extends Placement {
  /** Unique and stable. A resume has the number of its first file, which is also in its alias. */
  number: number;
  /** The file's path. Different people's files may have the same one. */
  id: string;
  size: number;
  /** An encoded shortlist.Record. */
  record?: Uint8Array;
  isPutBack?: boolean;
  /** Absent if the file is only in the browser's storage. */
  original?: Blob;
}

/** A snapshot of the pile. */
export interface PileStatus {
  resumes: number;
  /** The resumes' numbers, in the order of the worker's resume set. */
  numbers: number[];
  duplicates: number;
  unreadable: PileFile[];
  setApart: PileFile[];
}

export const emptyStatus: PileStatus = { resumes: 0, numbers: [], duplicates: 0, unreadable: [], setApart: [] };

/** Adds the files that have a record to the resume set of worker, and returns their placements by number. */
export async function sendRecords(worker: Engine, files: PileFile[]): Promise<Map<number, Placement>> {
  const analyzed = files.filter((file): file is PileFile & { record: Uint8Array } => file.record !== undefined);
  const data = new Uint8Array(analyzed.reduce((total, { record }): number => total + record.length, 0));
  let offset = 0;
  const headers = analyzed.map(({ number, id, record, isPutBack }): FeatureMethods["addResumes"]["input"][number] => {
    data.set(record, offset);
    offset += record.length;
    return { number, id, size: record.length, isPutBack };
  });
  const placements = await worker.call("addResumes", headers, data);
  return new Map(headers.map(({ number }, i): [number, Placement] => [number, placements[i] ?? {}]));
}

/** Holds the files, and keeps the resume set of the ranking worker in step with them. */
export class Pile {
  readonly files = new Map<number, PileFile>();
  /** Numbers are never reused, so that an alias always means one person. */
  nextNumber = 1;
  /** Called with the number of each file that is added, changed or removed. */
  onFileChange?: (number: number) => void;
  readonly #numbersByContent = new Map<string, number>();

  constructor(readonly engine: Engine) {}

  /** Adds or replaces files. A file that is already in the pile under the same id is dropped. */
  async addFiles(files: PileFile[]): Promise<void> {
    const placements = await sendRecords(this.engine, files);
    for (const added of files) {
      const file = { ...added, setApartReason: undefined, ...placements.get(added.number) };
      const content = JSON.stringify([file.id, file.resume ?? [file.size, file.error, file.record?.length]]);
      const earlier = this.#numbersByContent.get(content) ?? 0;
      if (earlier !== file.number && this.files.has(earlier) && !this.files.has(file.number)) continue;
      this.#numbersByContent.set(content, file.number);
      this.files.set(file.number, file);
      this.onFileChange?.(file.number);
    }
  }

  /** Removes the files with the given numbers, and their duplicates. */
  async removeFiles(numbers: number[]): Promise<void> {
    const removed = new Set(numbers);
    await this.engine.call("removeResumes", numbers);
    for (const { number, resume = number } of this.files.values()) {
      if (!removed.has(number) && !removed.has(resume)) continue;
      this.files.delete(number);
      this.onFileChange?.(number);
    }
  }

  getStatus(): PileStatus {
    const files = Array.from(this.files.values());
    const numbers = files.filter(({ number, resume }): boolean => number === resume).map(({ number }): number => number);
    return {
      resumes: numbers.length,
      numbers: numbers.sort((a, b): number => a - b),
      duplicates: files.filter(({ resume }): boolean => resume !== undefined).length - numbers.length,
      unreadable: files.filter(({ error }): boolean => error !== undefined),
      setApart: files.filter(({ setApartReason }): boolean => setApartReason !== undefined),
    };
  }
}
