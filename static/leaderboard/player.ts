import type { Submission } from "../generated/leaderboard";
import { localStore } from "../lib/storage";

/** The stored player state. token is the only credential, and is generated lazily. */
export type Player = { token?: string; name?: string; unsent?: Record<string, Submission> };

const key = "skillcube.player.v1";

/** In-memory fallback for when storage is blocked or full. */
let fallbackPlayer: Player | undefined;

export function loadPlayer(): Player {
  return fallbackPlayer ?? localStore.readJson<Player>(key) ?? {};
}

export function updatePlayer(change: Player): void {
  const player = { ...loadPlayer(), ...change };
  fallbackPlayer = localStore.writeJson(key, player) ? undefined : player;
}

export function ensureToken(): void {
  if (loadPlayer().token) return;
  // crypto.randomUUID is unavailable over plain HTTP, such as on a school's local network.
  const random = crypto.getRandomValues(new Uint8Array(16));
  updatePlayer({ token: Array.from(random, (byte) => byte.toString(16).padStart(2, "0")).join("") });
}
