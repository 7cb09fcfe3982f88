import type { Application, ApplicationStatus, StoredState, Workspace } from "./storage";
import { loadStoredState, updateStoredState } from "./storage";

/** An advert shorter than this is still being typed, and gets no application. */
const minAdvertLength = 30;

export function createId(): string {
  return crypto.getRandomValues(new Uint32Array(2)).join("-");
}

/** Stores workspace as the current one, and as the version for its advert. */
export function saveWorkspace(workspace: Workspace): void {
  const { source, query, rejected, id } = workspace;
  updateStoredState(({ applications = [] }): StoredState => {
    if (!source || (query.advert ?? "").length < minAdvertLength) return { source, query, rejected, id };
    const previous = applications.find((other): boolean => other.id === id);
    const saved: Application = { source, query, rejected, id, status: previous?.status ?? "saved", updated: new Date().toISOString() };
    const updated = previous ? applications.map((other): Application => (other === previous ? saved : other)) : [saved, ...applications];
    return { source, query, rejected, id, applications: updated };
  });
}

export function findApplication(advert: string): Application | undefined {
  return loadStoredState()?.applications?.find(({ query }): boolean => query.advert?.trim() === advert.trim());
}

export function setApplicationStatus(id: string, status: ApplicationStatus): void {
  updateStoredState(({ applications = [] }): StoredState => ({
    applications: applications.map((other): Application => (other.id === id ? { ...other, status } : other)),
  }));
}

export function deleteApplication(id: string): void {
  updateStoredState(({ applications = [] }): StoredState => ({
    applications: applications.filter((other): boolean => other.id !== id),
  }));
}

export function restoreApplication(application: Application): void {
  deleteApplication(application.id);
  updateStoredState(({ applications = [] }): StoredState => ({ applications: [application, ...applications] }));
}

/** Returns the first line of an application's advert. */
export function getApplicationTitle({ query }: Application): string {
  return (query.advert ?? "").trim().split("\n", 1).join().slice(0, 90);
}
