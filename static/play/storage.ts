import { localStore, sessionStore, watchLocalStore } from "../lib/storage";
import type { Game } from "./game";

// The profile is in local storage. The game is in session storage, so that two tabs never share a ticket.
const profileKey = "skillcube.profile";
const gameKey = "skillcube.game";
export const resumeThemeKey = "skillcube.resumeTheme";

export function loadStoredState(): { profile: string; game: string; resumeTheme: string } {
  return {
    profile: localStore.readText(profileKey) ?? "",
    game: sessionStore.readText(gameKey) ?? "",
    resumeTheme: sessionStore.readText(resumeThemeKey) ?? "",
  };
}

/** Persists every state change of game, and applies profile updates from other tabs. */
export function persistState(game: Game): void {
  const saveState = (): void => {
    if (!game.state) return;
    // A replay is restored from its URL, and must not overwrite a solve in progress.
    if (game.state.game.mode !== "replay") sessionStore.writeText(gameKey, game.state.storedGame);
    localStore.writeText(profileKey, game.state.storedProfile);
  };
  saveState();
  game.subscribe(saveState);
  watchLocalStore(({ key, newValue }): void => {
    if (key === profileKey && newValue) game.sendCommand({ profile: newValue });
  });
}
