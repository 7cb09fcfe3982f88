import type { JSX } from "preact";
import type { State, Turn } from "../generated/negotiate";

const compactFormat = new Intl.NumberFormat("en", { notation: "compact", maximumSignificantDigits: 3 });

/** Plots the pay of each offer by turn, with the known limits. */
export function OfferPlot({ simulation: { turns, limit, debrief } }: { simulation: State }): JSX.Element {
  const shown = turns.filter(({ act }: Turn): boolean => act !== "leave");
  const limits: [string, string, number][] = [["yours", "Your least", limit.pay]];
  if (debrief) limits.push(["theirs", "Their most", debrief.limit.pay]);
  const pays = [...shown.map(({ terms }): number => terms.pay), ...limits.map(([, , pay]): number => pay)];
  const [low, high] = [Math.min(...pays) * 0.98, Math.max(...pays) * 1.02];
  const scaleX = (turn: number): string => `${15 + (82 * turn) / Math.max(shown.length - 1, 7)}%`;
  const scaleY = (pay: number): string => `${92 - (84 * (pay - low)) / (high - low)}%`;

  return (
    <figure class="plot">
      <svg role="img" aria-label="The pay of each offer, which the list below gives too">
        {[low, (low + high) / 2, high].map((pay): JSX.Element => (
          <g key={pay} class="rule">
            <line x1="12%" x2="100%" y1={scaleY(pay)} y2={scaleY(pay)} />
            <text x="0" y={scaleY(pay)} dy="0.35em">{compactFormat.format(pay)}</text>
          </g>
        ))}
        {limits.map(([side, , pay]): JSX.Element => <line key={side} class={`${side} limit`} x1="12%" x2="100%" y1={scaleY(pay)} y2={scaleY(pay)} />)}
        {shown.map(({ yours, terms }, i): JSX.Element | undefined => {
          const before = shown[i - 2];
          return before && <line key={i} class={yours ? "yours" : "theirs"} x1={scaleX(i - 2)} y1={scaleY(before.terms.pay)} x2={scaleX(i)} y2={scaleY(terms.pay)} />;
        })}
        {shown.map(({ act, yours, terms, words }, i): JSX.Element => (
          <circle key={i} class={act === "accept" ? "deal" : yours ? "yours" : "theirs"} cx={scaleX(i)} cy={scaleY(terms.pay)} r={act === "accept" ? 8 : 5}><title>{words}</title></circle>
        ))}
      </svg>
      <figcaption class="row small">
        <span class="yours">You</span>
        <span class="theirs">Recruiter</span>
        {limits.map(([side, name, pay]): JSX.Element => <span key={side} class={`${side} limit`}>{name}, {compactFormat.format(pay)}</span>)}
      </figcaption>
    </figure>
  );
}
