import type { SolverMethods } from "../generated/methods";
import type { Card } from "../generated/shareimage";
import { GoWorker } from "../lib/rpc";
import { renderName } from "./name";

/**
 * The client of the solver and share image worker, which loads on the first call. Use one instance per page: it
 * caches its solution, which guarantees that successive hints terminate. It accepts any cube orientation, and rejects
 * an unsolvable state with the reason.
 */
export class Solver {
  readonly #worker = new GoWorker<SolverMethods>("solver.wasm");

  /** Returns the face turns, such as "R", "U2" and "F'", that solve facelets in its current orientation. */
  solveCube(facelets: string): Promise<string[]> {
    return this.#worker.call("solveCube", facelets);
  }

  /** Returns the number of turns in the solution. */
  async getPar(facelets: string): Promise<number> {
    return (await this.solveCube(facelets)).length;
  }

  /** Returns the next turn, or undefined if the cube is solved. */
  async getHint(facelets: string): Promise<string | undefined> {
    return (await this.solveCube(facelets))[0];
  }

  /** Renders the share image as a PNG. */
  async renderShareImage(card: Card): Promise<Blob> {
    return new Blob([await this.#worker.call("renderShareImage", card, renderName(card.name))], { type: "image/png" });
  }
}
