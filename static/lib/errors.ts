export function getErrorMessage(cause: unknown): string {
  return cause instanceof Error ? cause.message : String(cause);
}

/** Returns the message of cause for display. It capitalizes Go's error strings, which start in lower case. */
export function formatError(cause: unknown): string {
  const message = getErrorMessage(cause);
  return /^[a-z]+ /.test(message) ? message.charAt(0).toUpperCase() + message.slice(1) : message;
}
