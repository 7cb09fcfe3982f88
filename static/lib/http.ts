// The HTTP client for the server's API.
import type { Failure } from "../generated/server";

export interface RequestOptions {
  /** Defaults to GET. */
  method?: string;
  /** Sent as JSON. */
  body?: object;
  /** The bearer token. Without one, the request does not identify the user. */
  token?: string;
  timeoutMs: number;
}

/** A response with a non-2xx status. body is undefined if the response was not JSON. */
export class HttpError extends Error {
  constructor(
    readonly status: number,
    readonly body?: Partial<Failure>,
  ) {
    super(body?.error ?? `HTTP status ${status}`);
  }
}

/** Sends a request to /api/path. Rejects with HttpError on a non-2xx status, or with fetch's error on a network failure or timeout. */
export async function sendRequest(path: string, { method, body, token, timeoutMs }: RequestOptions): Promise<Response> {
  const headers = new Headers(token ? { Authorization: `Bearer ${token}` } : {});
  if (body) headers.set("Content-Type", "application/json");
  const response = await fetch(`/api/${path}`, { method, headers, body: JSON.stringify(body), signal: AbortSignal.timeout(timeoutMs) });
  if (response.ok) return response;
  throw new HttpError(response.status, (await response.json().catch((): undefined => undefined)) as Partial<Failure> | undefined);
}

/** Fetches an image that the server draws. path starts with a slash. */
export async function fetchImage(path: string): Promise<Blob> {
  const response = await fetch(path, { signal: AbortSignal.timeout(15_000) });
  if (!response.ok) throw new HttpError(response.status);
  return response.blob();
}

/** Returns the retry delay in milliseconds: exponential in failureCount up to 15 s, with jitter so that clients do not retry in sync. */
export function computeBackoff(failureCount: number): number {
  return Math.min(500 * 2 ** failureCount, 15_000) * (0.5 + Math.random() / 2);
}
