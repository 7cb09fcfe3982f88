/** Returns the result of operation, or undefined if it throws. */
function ignoreErrors<Result>(operation: () => Result): Result | undefined {
  try {
    return operation();
  } catch {
    return undefined;
  }
}

/** Wraps a Web Storage area. No method throws: if storage is blocked or full, reads return undefined and writes return false. */
class Store {
  /** getArea is a function because reading the global already throws when storage is blocked. */
  constructor(private readonly getArea: () => Storage) {}

  readText(key: string): string | undefined {
    return ignoreErrors((): string | null => this.getArea().getItem(key)) ?? undefined;
  }

  /** Returns undefined if the value is missing, null or invalid JSON. */
  readJson<Value>(key: string): Value | undefined {
    return ignoreErrors((): Value | null => JSON.parse(this.readText(key) ?? "null") as Value | null) ?? undefined;
  }

  writeText(key: string, text: string): boolean {
    try {
      this.getArea().setItem(key, text);
      return true;
    } catch {
      return false;
    }
  }

  writeJson(key: string, value: object | number): boolean {
    return this.writeText(key, JSON.stringify(value));
  }

  remove(key: string): void {
    ignoreErrors((): void => this.getArea().removeItem(key));
  }

  listKeys(prefix: string): string[] {
    const keys = ignoreErrors((): string[] => Object.keys(this.getArea())) ?? [];
    return keys.filter((key): boolean => key.startsWith(prefix));
  }
}

/** Shared by all tabs, and persistent. */
export const localStore = new Store((): Storage => localStorage);

/** Scoped to this tab. */
export const sessionStore = new Store((): Storage => sessionStorage);

/** Calls listener when another tab changes localStore, until the returned function is called. */
export function watchLocalStore(listener: (event: StorageEvent) => void): () => void {
  addEventListener("storage", listener);
  return (): void => removeEventListener("storage", listener);
}
