/** Saves file to the user's disk as name, with no network request. */
export function downloadFile(name: string, file: Blob): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(file);
  link.download = name;
  link.click();
  setTimeout((): void => URL.revokeObjectURL(link.href), 60_000);
}
