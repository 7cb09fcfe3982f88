/** Returns the URL of a built file. All scripts and assets of a release are in one directory. */
export function getAssetUrl(name: string): URL {
  return new URL(name, import.meta.url);
}

/** Fetches a built file. With these options every browser matches the request to a preload link in the page. */
export function fetchAsset(name: string): Promise<Response> {
  return fetch(getAssetUrl(name), { mode: "no-cors", credentials: "include" });
}
