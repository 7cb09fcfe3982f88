// The backup file: everything that is remembered, as one JSON document.
import type { Advert } from "../generated/advert";
import { downloadFile } from "../lib/download";
import { createId } from "./applications";
import type { Application, StoredState } from "./storage";
import { enableStorage, loadStoredState, statuses, updateStoredState } from "./storage";

const format = "skillcube-backup";
const version = 1;
/** Browsers store about 5 million characters for a site, so a larger file cannot be a backup. */
const maxBytes = 30_000_000;

export function exportBackup(): void {
  const content = JSON.stringify({ format, version, ...loadStoredState() }, undefined, 1);
  downloadFile("skillcube-backup.json", new Blob([content], { type: "application/json" }));
}

function isText(value: unknown): value is string {
  return typeof value === "string";
}

/** Checks the fields that pages render. Go validates the rest of a source or query when it decodes one. */
function hasValidWorkspace({ source, query = {}, rejected = [] }: StoredState): boolean {
  const hasValidQuery = isText(query.advert ?? "") && Array.isArray(query.skills ?? []) && Array.isArray(query.edits ?? []);
  return hasValidQuery && (source === undefined || isText(source.text)) && rejected.every(isText);
}

function isValidApplication(application: Application): boolean {
  const { id, updated, status, source, query, rejected } = application;
  const hasAllFields = [id, updated, source.text, query.advert].every(isText) && Array.isArray(rejected);
  return hasAllFields && statuses.includes(status) && hasValidWorkspace(application);
}

async function readBackup(file: File): Promise<StoredState> {
  let backup: (StoredState & { format?: string; version?: number }) | undefined;
  try {
    const parsed = JSON.parse(await file.slice(0, maxBytes).text()) as NonNullable<typeof backup>;
    const { applications = [], adverts = [] } = parsed;
    const hasValidLists = applications.every(isValidApplication) && adverts.every(({ text }): boolean => isText(text));
    backup = hasValidLists && hasValidWorkspace(parsed) ? parsed : undefined;
  } catch {
    backup = undefined; // the file is not JSON, or a field has another type
  }
  if (backup?.format !== format) throw new Error(`${file.name} is not a backup from this site. Nothing was changed.`);
  if (backup.version !== version) throw new Error(`${file.name} is from a newer release of this site. Nothing was changed.`);
  return backup;
}

/** Adds the applications and adverts of file to the stored ones, and replaces none. Returns the file's content. */
export async function importBackup(file: File): Promise<StoredState> {
  const backup = await readBackup(file);
  enableStorage();
  const isStored = updateStoredState(({ applications = [], adverts = [] }): StoredState => {
    const getKey = ({ source, query }: Application): string => JSON.stringify([source.text, query.advert]);
    const [keys, ids] = [new Set(applications.map(getKey)), new Set(applications.map(({ id }): string => id))];
    const added = (backup.applications ?? [])
      .filter((application): boolean => !keys.has(getKey(application)))
      .map((application): Application => (ids.has(application.id) ? { ...application, id: createId() } : application));
    const advertsByKey = new Map([...adverts, ...(backup.adverts ?? [])].map((a): [string, Advert] => [JSON.stringify(a), a]));
    return { applications: [...applications, ...added], adverts: [...advertsByKey.values()] };
  });
  if (!isStored) throw new Error(`This browser has no room for ${file.name}. Nothing was changed.`);
  return backup;
}
