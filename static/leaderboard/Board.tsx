import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Period, Standings } from "../generated/leaderboard";
import type { Level } from "../generated/puzzle";
import "./board.css";
import { formatNumber, formatOrdinal } from "./format";
import { getOwnRank, useLiveBoard } from "./live";
import { Row } from "./Row";

const levels: Record<Level, string> = { warmup: "Warm-up", pocket: "2×2", classic: "3×3" };

const periods: { period: Period; label: string; periodText: string }[] = [
  { period: "day", label: "Today", periodText: "today" },
  { period: "week", label: "This week", periodText: "this week" },
  { period: "all", label: "All time", periodText: "so far" },
];

/** Renders the live leaderboard of level. */
export function Board({ level }: { level: Level }): VNode {
  const [selectedPeriod, setSelectedPeriod] = useState<Period>("day");
  const { standings, error, connected } = useLiveBoard(level, selectedPeriod);
  const periodText = periods.find(({ period }) => period === selectedPeriod)?.periodText ?? "";
  return (
    <section class="board card" aria-label="Leaderboard">
      <header>
        <h2>{levels[level]} leaders</h2>
        {connected !== undefined && <span class={`board-status small${connected ? " live" : ""}`}>{connected ? "Live" : "Offline"}</span>}
      </header>
      <div class="segments" role="group" aria-label="Period">
        {periods.map(({ period, label }) => (
          <button key={period} aria-pressed={period === selectedPeriod} onClick={() => setSelectedPeriod(period)}>{label}</button>
        ))}
      </div>
      {standings ? <Entries standings={standings} periodText={periodText} /> : <BoardPlaceholder error={error} />}
    </section>
  );
}

function BoardPlaceholder({ error }: { error?: string }): VNode {
  if (error) {
    return (
      <div class="board-blank" role="status">
        <strong>No board just now</strong>
        <p class="small muted">{error} The board will come back by itself.</p>
      </div>
    );
  }
  return (
    <div class="board-loading" role="status" aria-label="Loading the board">
      <i /><i /><i /><i />
    </div>
  );
}

function Entries({ standings, periodText }: { standings: Standings; periodText: string }): VNode {
  const { entries, total, me, around = [] } = standings;
  const [open, setOpen] = useState<string>();
  if (entries.length === 0) {
    return (
      <div class="board-blank">
        <div class="board-podium" aria-hidden="true"><i /><i /><i /></div>
        <strong>Nobody has finished {periodText}</strong>
        <p class="small muted">Solve the cube and first place is yours.</p>
      </div>
    );
  }
  // entries may be newer than around and me, and takes precedence on conflict.
  const isInTopEntries = (id: string): boolean => entries.some((entry) => entry.id === id);
  const rows = [...entries, ...around.filter(({ id, rank }) => rank > entries.length && !isInTopEntries(id))];
  const rank = getOwnRank(standings);
  return (
    <>
      <ol class="plain">
        {rows.map((entry, i) => (
          <Row
            key={entry.id}
            entry={entry}
            isOwn={entry.id === me?.id}
            open={entry.id === open}
            afterGap={entry.rank > (rows[i - 1]?.rank ?? 0) + 1}
            onToggle={() => setOpen(entry.id === open ? undefined : entry.id)}
          />
        ))}
      </ol>
      <p class="small muted">
        {rank ? <>You are <strong>{formatOrdinal(rank)}</strong> of {formatNumber(total)}</> : `${formatNumber(total)} ${total === 1 ? "player" : "players"}`} {periodText}.
      </p>
    </>
  );
}
