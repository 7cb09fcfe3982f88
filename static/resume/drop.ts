import { useEffect, useState } from "preact/hooks";

/** Calls onFile with a file dropped anywhere on the page. Returns whether a drag is in progress. */
export function useFileDrop(onFile: (file: File) => void): boolean {
  return useDrop(({ files }): unknown => files[0] && onFile(files[0]));
}

/** Like useFileDrop, for any number of files and directories. */
export function useDrop(onDrop: (dropped: DataTransfer) => void): boolean {
  const [dragging, setDragging] = useState(false);
  useEffect((): (() => void) => {
    const abortController = new AbortController();
    const addDragListener = (type: "dragover" | "dragleave" | "drop", handle?: (files: DataTransfer) => void): void =>
      addEventListener(type, (event): void => {
        if (!event.dataTransfer?.types.includes("Files")) return;
        event.preventDefault();
        setDragging(type === "dragover");
        handle?.(event.dataTransfer);
      }, { signal: abortController.signal });
    addDragListener("dragover");
    addDragListener("dragleave");
    addDragListener("drop", onDrop);
    return (): void => abortController.abort();
  }, []);
  return dragging;
}
