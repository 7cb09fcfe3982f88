import type { GlyphRun } from "../generated/extract";

/** The distance from a baseline, in points, within which a run is on it. */
const baselineTolerance = 0.005;

/** Returns the position of next along the baseline of run, in the unit of edges, or undefined if it cannot continue run. */
function findOffset(run: GlyphRun, next: GlyphRun): number | undefined {
  const hasSameFont = run.name === next.name && run.size === next.size && run.color === next.color;
  const isParallel = run.directionX === next.directionX && run.directionY === next.directionY;
  const [dx, dy] = [next.x - run.x, next.y - run.y];
  const isCollinear = Math.abs(dx * run.directionY - dy * run.directionX) < baselineTolerance;
  return hasSameFont && isParallel && isCollinear ? Math.round(100 * (dx * run.directionX + dy * run.directionY)) : undefined;
}

/**
 * Joins consecutive runs that have one font and one baseline, in place. Many PDFs position every glyph separately, and
 * a run for each would make the JSON for Go more than ten times as large.
 */
export function mergeRuns(runs: GlyphRun[]): GlyphRun[] {
  const merged: GlyphRun[] = [];
  for (const run of runs) {
    const last = merged.at(-1);
    const offset = last && findOffset(last, run);
    if (!last || offset === undefined) {
      merged.push(run);
      continue;
    }
    last.text += `\0${run.text}`;
    for (const edge of run.edges) last.edges.push(edge + offset);
  }
  return merged;
}
