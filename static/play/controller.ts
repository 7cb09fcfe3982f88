import { createPuzzle, fetchSolve, fetchTheme, watchSettlements } from "../leaderboard/api";
import type { Settings, State } from "../generated/controller";
import type { Solve } from "../generated/leaderboard";
import type { Level } from "../generated/puzzle";
import type { Deal } from "../generated/session";
import type { Theme } from "../generated/theme";
import { getErrorMessage } from "../lib/errors";
import type * as Rooms from "../room";
import { Solver } from "../solver/client";
import { Game } from "./game";
import { persistState, loadStoredState } from "./storage";

/** How long startup waits for the theme request before it falls back to the current theme. */
const themeTimeoutMs = 4000;

/** Returns whether a solve is in progress, which starting a new game would discard. */
export function isInProgress({ game, coaching }: State): boolean {
  return !game.won && !coaching?.finished && game.mode !== "free" && game.mode !== "replay";
}

function loadRooms(): Promise<typeof Rooms> {
  return import("../room").catch((): never => {
    throw new Error("A race needs the server, and it is out of reach. Check your connection, then reload.");
  });
}

function toRivalDeal(mode: "replay" | "challenge", { id, level, facelets, name, millis, moves }: Solve): Deal {
  return { mode, level, facelets, rival: { id, name, millis, moves } };
}

/** Connects the game to its dependencies: the server, the solver and browser storage. */
export class GameController {
  readonly game = new Game();
  /** The entry of a challenge link that waits for the player: until the lesson is over, or a solve is given up. */
  pendingChallenge: Solve | undefined;
  /** Set while a hint waits for the solver. */
  awaitingHelp = false;
  /** The open room, with the components that draw it. */
  room: (typeof Rooms & { client: Rooms.RoomClient }) | undefined;
  #solver: Solver | undefined;

  /** Loaded lazily, so that it does not delay the game module's download. */
  get solver(): Solver {
    return (this.#solver ??= new Solver());
  }

  /** Restores or starts the first game. Resolves with a notice for the player, if any. */
  async initialize(): Promise<string | undefined> {
    const { profile, game, resumeTheme } = loadStoredState();
    const daily = fetchTheme().catch((): undefined => undefined);
    await this.game.started;
    this.game.sendCommand({ profile, game });
    watchSettlements((settle): void => this.game.sendCommand({ settle }));

    const errorMessage = await this.#startFromUrl(new URLSearchParams(location.search), resumeTheme).catch(getErrorMessage);
    const state = this.game.state;
    let serverReachable = true;
    const isIdle = (current?: State): boolean => current?.game.mode === "free" && !current.theme.personal && !this.pendingChallenge;
    if (state && isIdle(state)) {
      const { faces } = state.settings;
      const timeout = new Promise<undefined>((resolve): unknown => setTimeout(resolve, themeTimeoutMs));
      const theme = await Promise.race([faces ? fetchTheme(faces).catch((): typeof daily => daily) : daily, timeout]);
      serverReachable = theme !== undefined;
      if (isIdle(this.game.state)) this.game.sendCommand({ theme, lesson: !state.taught }); // a room may have dealt meanwhile
    }
    persistState(this.game);
    this.game.module?.startRendering();
    return errorMessage ?? (serverReachable ? undefined : "The server is out of reach, so cubes are unranked for now.");
  }

  /** Starts the game that the URL parameters in query specify, if any. */
  async #startFromUrl(query: URLSearchParams, resumeTheme: string): Promise<undefined> {
    const replay = query.get("replay");
    const id = replay ?? query.get("beat");
    const { mode, won, ticket } = this.game.state?.game ?? {};
    // An unfinished race is rejoined from its ticket, which is the room's ID and the round.
    const roomId = query.get("room") ?? (!location.search && mode === "race" && !won ? ticket?.split("/")[0] : undefined);
    if (roomId) return this.#openRoom(roomId);
    if (mode === "race" && won) this.game.sendCommand({ deal: { mode: "free" } });
    // Clear the parameters: a reload must restore the game from storage, not start it again.
    if (!replay) history.replaceState(null, "", "/");
    if (id) {
      const solve = await fetchSolve(id);
      if (replay) this.game.sendCommand({ theme: solve.theme, deal: toRivalDeal("replay", solve) });
      else this.#offerChallenge(solve);
    } else if (query.get("cube") === "resume") {
      if (!resumeTheme) throw new Error("To play your own keywords, open your resume on the Resume page first.");
      this.game.sendCommand({ theme: JSON.parse(resumeTheme) as Theme, deal: { mode: "practice", level: "warmup" } });
    }
    return undefined;
  }

  /** Creates a room at the selected level, and opens it. */
  async createRoom(): Promise<undefined> {
    const { createRoom } = await loadRooms();
    const { game, settings } = this.game.state ?? {};
    return this.#openRoom(await createRoom(game?.level ?? "warmup", settings?.faces));
  }

  async #openRoom(id: string): Promise<undefined> {
    const rooms = await loadRooms();
    const { state } = this.game;
    if (state && !isInProgress(state) && !["free", "race"].includes(state.game.mode)) this.startGame({ mode: "free", level: state.game.level });
    this.room = { ...rooms, client: new rooms.RoomClient(id, this.game) };
    this.dismissChallenge();
    return undefined;
  }

  /** Starts the challenge at once, unless it would discard a solve or the player has never had the lesson. */
  #offerChallenge(solve: Solve): void {
    this.pendingChallenge = solve;
    if (this.game.state && isInProgress(this.game.state)) return;
    if (this.game.state?.taught) {
      this.startChallenge();
      return;
    }
    history.replaceState(null, "", `/?beat=${solve.id}`); // a reload during the lesson keeps the challenge
    this.game.sendCommand({ theme: solve.theme, lesson: true });
  }

  startChallenge(): void {
    if (this.pendingChallenge) this.startGame(toRivalDeal("challenge", this.pendingChallenge), this.pendingChallenge.theme);
  }

  dismissChallenge(): void {
    this.pendingChallenge = undefined;
    history.replaceState(null, "", this.room ? `/?${new URLSearchParams({ room: this.room.client.id })}` : "/");
    this.game.notifyListeners();
  }

  startGame(deal: Deal, theme?: Theme): void {
    this.dismissChallenge();
    this.game.sendCommand({ deal, theme });
  }

  /** Coaches the present cube or, if it is solved, a new one. */
  startCoaching(): void {
    this.dismissChallenge();
    this.game.sendCommand({ coach: true });
  }

  /** Starts a ranked game. If the request fails, starts an unranked one and resolves with the reason. */
  async startRankedGame(level: Level): Promise<string | undefined> {
    try {
      const { ticket, facelets, theme } = await createPuzzle(level, this.game.state?.settings.faces);
      this.startGame({ mode: "ranked", level, ticket, facelets }, theme);
      return undefined;
    } catch (error) {
      this.startGame({ mode: "practice", level });
      return `This cube is unranked. ${getErrorMessage(error)}`;
    }
  }

  updateSettings(change: Partial<Settings>): void {
    if (this.game.state) this.game.sendCommand({ settings: { ...this.game.state.settings, ...change } });
  }

  /** Sets and persists six face IDs, or restores the daily theme if faces is undefined. */
  async selectFaces(faces?: string[]): Promise<void> {
    this.startGame({ mode: "free", level: this.game.state?.game.level }, await fetchTheme(faces));
    this.updateSettings({ faces });
  }

  /** Displays the next turn as a hint or, if show is true, plays the whole solution. */
  async requestHelp(show: boolean): Promise<void> {
    const state = this.game.state;
    if (!state || this.awaitingHelp) return;
    this.awaitingHelp = true;
    this.game.notifyListeners();
    try {
      const plan = state.planned || state.coaching ? undefined : await this.solver.solveCube(state.facelets);
      if (this.game.state?.serial === state.serial) this.game.sendCommand({ help: { plan, show } });
    } finally {
      this.awaitingHelp = false;
      this.game.notifyListeners();
    }
  }
}
