import type { VNode } from "preact";
import { useId, useRef, useState } from "preact/hooks";
import type { Result } from "../generated/leaderboard";
import type { Level } from "../generated/puzzle";
import { getShareUrl } from "./api";
import "./board.css";
import { formatDuration, formatNumber, formatOrdinal } from "./format";
import { getOwnRank, useLiveBoard } from "./live";
import { NameForm } from "./NameForm";

/** Shows the live rank of a stored solve, with a nickname form and a share link. */
export function SolveResult({ level, result }: { level: Level; result: Result }): VNode {
  const { standings } = useLiveBoard(level, "day");
  // Until the standings include this solve or a better one, the rank that the server first gave is displayed.
  const me = standings?.me && standings.me.millis <= result.millis ? standings.me : undefined;
  return (
    <div class="winner stack">
      {standings && me ? (
        <div class="notice success" role="status">
          You are <strong>{formatOrdinal(getOwnRank(standings) ?? me.rank)}</strong> of {formatNumber(standings.total)} today
          {me.id === result.id ? "." : `, with your earlier ${formatDuration(me.millis)}.`}
        </div>
      ) : (
        <div class="notice success" role="status">You came <strong>{formatOrdinal(result.rank)}</strong> on the day’s board.</div>
      )}
      <NameForm key={result.id} name={result.name} />
      <ShareLink label="Challenge a friend" url={getShareUrl(result.id)} />
    </div>
  );
}

export function ShareLink({ label, url }: { label: string; url: string }): VNode {
  const id = useId();
  const field = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState<string>();
  async function copyLink(): Promise<void> {
    try {
      await navigator.clipboard.writeText(url);
      setCopied(url);
    } catch {
      field.current?.focus(); // focus selects the text, so the user can copy it manually
    }
  }
  return (
    <div class="board-field">
      <label for={id}>{label}</label>
      <input id={id} ref={field} class="field" readOnly value={url} onFocus={(event) => event.currentTarget.select()} />
      <button class="button" aria-live="polite" onClick={() => void copyLink()}>{copied === url ? "Copied" : "Copy link"}</button>
    </div>
  );
}
