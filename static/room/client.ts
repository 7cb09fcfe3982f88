import type { State } from "../generated/controller";
import type { Level } from "../generated/puzzle";
import type { Membership, Player, Report, Room, Solve, Start, Update } from "../generated/room";
import { ApiError, getPlayerName, requestJson } from "../leaderboard/api";
import { ensureToken, loadPlayer, updatePlayer } from "../leaderboard/player";
import { getErrorMessage } from "../lib/errors";
import { computeBackoff } from "../lib/http";
import { openSocket, type Socket } from "../lib/socket";
import type { Game } from "../play/game";

/** Creates a room with this player as its host, and returns its ID. */
export async function createRoom(level: Level, faces?: string[]): Promise<string> {
  ensureToken();
  const create = (name?: string): Promise<Membership> => requestJson("POST", "rooms", { level, faces, name });
  // A stored nickname that is no longer allowed gives way to the generated one.
  const created = await create(getPlayerName()).catch((error: unknown): Promise<Membership> => {
    if (error instanceof ApiError && error.status === 422) return create();
    throw error;
  });
  return created.room.id;
}

/** Keeps one room in step with the server, deals its races into the game, and reports the game's progress. */
export class RoomClient {
  room: Room | undefined;
  /** This player's number in the room, or 0 if they have not joined. */
  number = 0;
  /** Why the room cannot be used any more, if so. */
  closedReason: string | undefined;
  /** Undefined until the first connection attempt has an outcome. */
  connected: boolean | undefined;
  /** What has delayed or rejected this round's solve. */
  solveError: string | undefined;

  /** The server's clock less this device's, in milliseconds. */
  #clockOffset: number | undefined;
  #progress: Update["progress"];
  #lastReport = "";
  #submittedTicket = "";
  readonly #path: string;
  readonly #socket: Socket;

  constructor(readonly id: string, readonly game: Game) {
    this.#path = `rooms/${encodeURIComponent(id)}`;
    this.#socket = openSocket(`${this.#path}/live`, {
      onConnect: (): void => this.#reload(),
      onMessage: (data): void => this.#receiveUpdate(JSON.parse(data) as Update),
      onClose: (): void => {
        [this.connected, this.#lastReport] = [false, ""];
        game.notifyListeners();
      },
    });
    // The game calls its listeners from inside the module, which must not be re-entered.
    game.subscribe((): void => queueMicrotask((): void => this.#syncGame()));
  }

  get player(): Player | undefined {
    return this.room?.players.find(({ number }): boolean => number === this.number);
  }

  get isHost(): boolean {
    return this.number > 0 && this.room?.host === this.number;
  }

  /** Returns the time since the round's deal by the server's clock, which is negative during the countdown. */
  getElapsedMillis(): number {
    return Date.now() + (this.#clockOffset ?? 0) - (this.room?.startsAt ?? 0);
  }

  /** Returns a player's last reported progress in this round. */
  getProgress(number: number): { turns: number; percent: number } {
    const players = this.#progress?.round === this.room?.round ? this.#progress?.players : undefined;
    const [, turns = 0, percent = 0] = players?.find(([other]): boolean => other === number) ?? [];
    return { turns, percent };
  }

  /** Joins the room, or renames this player in it. */
  async join(name: string): Promise<void> {
    ensureToken();
    await this.#request("POST", "/players", { name });
    if (name) updatePlayer({ name: this.player?.name });
    if (this.#getRace() === undefined && this.game.state?.game.mode !== "free") this.#dealFreeCube();
  }

  startRound(level?: Level): Promise<void> {
    return this.#request("POST", "/rounds", { round: this.room?.round ?? 0, level } satisfies Start);
  }

  removePlayer(number: number): Promise<void> {
    return this.#request("DELETE", `/players/${number}`);
  }

  /** Leaves the room, even if the server cannot be told. */
  async leave(): Promise<void> {
    const number = this.number;
    this.#close("You have left the room.");
    if (number > 0) await this.removePlayer(number).catch((): undefined => undefined);
    location.assign("/");
  }

  async #request(method: string, suffix: string, body?: object): Promise<void> {
    const { room, number, removed, now } = await requestJson<Membership>(method, this.#path + suffix, body);
    if (this.closedReason) return;
    this.#clockOffset = now - Date.now();
    if (removed) this.#close("The host has removed you from this room.");
    else this.#setRoom(room, number);
  }

  #reload(): void {
    this.#request("GET", "").catch((error: unknown): void => {
      if (error instanceof ApiError && error.status === 404) this.#close(error.message);
      else if (this.#clockOffset === undefined && this.connected) setTimeout((): void => this.#reload(), computeBackoff(2));
    });
  }

  #receiveUpdate({ room, progress, expired }: Update): void {
    this.connected = true;
    this.#progress = progress ?? this.#progress;
    if (room) this.#setRoom(room, this.number);
    else this.game.notifyListeners();
    // Only a request, which carries the token, tells why this player has gone or the room has closed.
    if (expired || (room && this.number > 0 && !this.player)) this.#reload();
  }

  /** Applies room unless it is stale, since responses and socket messages can overtake each other. */
  #setRoom(room: Room, number: number): void {
    const age = (this.room?.revision ?? 0) - room.revision;
    if (room.round !== this.room?.round) this.solveError = undefined;
    if (age < 0 || (age === 0 && room.facelets)) this.room = room;
    this.number = number || this.number;
    this.game.notifyListeners();
  }

  #close(reason: string): void {
    this.closedReason = reason;
    this.#socket.close();
    if (this.game.state?.game.mode === "race") this.#dealFreeCube();
    this.game.notifyListeners();
  }

  #dealFreeCube(): void {
    this.game.sendCommand({ deal: { mode: "free", level: this.room?.level } });
  }

  get #ticket(): string {
    return `${this.id}/${this.room?.round}`;
  }

  /** Returns the game's state if it is playing the room's current round. */
  #getRace(): State | undefined {
    const { state } = this.game;
    return state?.game.mode === "race" && state.game.ticket === this.#ticket ? state : undefined;
  }

  #syncGame(): void {
    const { room, player } = this;
    if (!room || !player || this.closedReason) return;
    const race = this.#getRace();
    if (race) {
      this.#reportProgress(race, room.round);
    } else if (room.facelets && !player.rank) {
      const { level, facelets, theme } = room;
      const elapsed = Math.max(0, Math.round(this.getElapsedMillis()));
      this.game.sendCommand({ theme, deal: { mode: "race", level, facelets, ticket: this.#ticket, elapsed } });
    } else if (this.game.state?.game.mode === "race") {
      this.#dealFreeCube(); // the previous round is over
    }
  }

  #reportProgress({ turns, percent, game }: State, round: number): void {
    const report = JSON.stringify({ token: loadPlayer().token ?? "", round, turns, percent } satisfies Report);
    if (report !== this.#lastReport && this.connected) this.#socket.send((this.#lastReport = report));
    if (!game.won || game.settled || this.#submittedTicket === this.#ticket) return;
    this.#submittedTicket = this.#ticket;
    void this.#submitSolve(this.#ticket, { round, moves: game.moves });
  }

  /** Sends solve until the server accepts or rejects it. */
  async #submitSolve(ticket: string, solve: Solve): Promise<void> {
    for (let failureCount = 0; ticket === this.#ticket; failureCount++) {
      try {
        await this.#request("POST", "/solves", solve);
        this.solveError = undefined;
        this.game.sendCommand({ settle: { ticket, millis: this.player?.millis ?? 0 } });
        return;
      } catch (error) {
        const isTemporary = error instanceof ApiError && error.temporary;
        this.solveError = getErrorMessage(error) + (isTemporary ? " Your solve is kept and sent again. Its time runs until it arrives." : "");
        this.game.notifyListeners();
        if (!isTemporary) return;
        await new Promise((resolve): unknown => setTimeout(resolve, computeBackoff(failureCount)));
      }
    }
  }
}
