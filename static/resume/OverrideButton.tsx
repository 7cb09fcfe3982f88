import type { JSX } from "preact";
import type { EngineMethods } from "../generated/methods";
import type { Source } from "../generated/resume";
import type { Query } from "../generated/score";
import { useCall } from "../lib/call";
import type { GoWorker } from "../lib/rpc";

interface Props {
  engine: GoWorker<EngineMethods>;
  source: Source;
  query: Query;
  onOverride: (source: Source) => void;
}

/** Offers to score a refused text. It renders nothing unless the only objection is that the text is not a resume. */
export function OverrideButton({ engine, source, query, onOverride }: Props): JSX.Element | null {
  const forced = { ...source, forceResume: true };
  const { value, error } = useCall(engine, "scoreResume", { source: forced, query }, [source, JSON.stringify(query)]);
  if (!value || error) return null;
  return <button type="button" class="button small" onClick={(): void => onOverride(forced)}>It is a resume: score it</button>;
}
