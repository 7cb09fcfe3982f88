/** A selected or dropped file that has not been read yet. id is its path. */
export interface PendingFile {
  id: string;
  getFile: () => Promise<File>;
}

export function toPendingFiles(files: Iterable<File>): PendingFile[] {
  return Array.from(files, (file): PendingFile => ({ id: file.webkitRelativePath || file.name, getFile: (): Promise<File> => Promise.resolve(file) }));
}

/** Lists the dropped files, recursing into directories. Must be called synchronously in the drop handler. */
export async function listDroppedFiles({ items, files }: DataTransfer): Promise<PendingFile[]> {
  const entries = Array.from(items, (item): FileSystemEntry | null => item.webkitGetAsEntry()).filter((entry): entry is FileSystemEntry => entry !== null);
  return entries.some(({ isDirectory }): boolean => isDirectory) ? (await Promise.all(entries.map(listEntryFiles))).flat() : toPendingFiles(files);
}

async function listEntryFiles(entry: FileSystemEntry): Promise<PendingFile[]> {
  const id = entry.fullPath.slice(1);
  const createOpenError = (): Error => new Error(`${id} cannot be opened: it may have been moved, or be closed to you.`);
  if (entry.isFile) return [{ id, getFile: (): Promise<File> => new Promise((resolve, reject): void => (entry as FileSystemFileEntry).file(resolve, (): void => reject(createOpenError()))) }];

  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const readBatch = (): Promise<FileSystemEntry[]> => new Promise((resolve, reject): void => reader.readEntries(resolve, reject));
  const children: FileSystemEntry[] = [];
  try {
    // readEntries returns at most 100 entries per call.
    for (let batch = await readBatch(); batch.length > 0; batch = await readBatch()) children.push(...batch);
  } catch {
    return [{ id, getFile: (): Promise<File> => Promise.reject(createOpenError()) }];
  }
  return (await Promise.all(children.map(listEntryFiles))).flat();
}

export async function loadSamples(): Promise<PendingFile[]> {
  const { default: all } = await import("./samples.txt");
  return toPendingFiles(all.split(/^=====\n/m).map((text): File => new File([text], `${text.slice(0, text.indexOf("\n"))}.txt`)));
}
