import type { JSX } from "preact";
import type { Cohort } from "../generated/career";

// Heights are in rem, in both the SVG and its labels. Widths are in percent.
const totalHeight = 9;
const minRowHeight = 2.75;
const gap = 0.5;
const [left, middle, right] = [4, 52, 97];

function buildRibbonPath(x0: number, y0: number, x1: number, y1: number, thickness: number): string {
  const controlX = (x0 + x1) / 2;
  return `M${x0},${y0}C${controlX},${y0} ${controlX},${y1} ${x1},${y1}v${thickness}C${controlX},${y1 + thickness} ${controlX},${y0 + thickness} ${x0},${y0 + thickness}z`;
}

/** A Sankey diagram of cohort: start, outcomes, destinations. The list is its complete text alternative. */
export function FlowDiagram({ cohort: { flows, people } }: { cohort: Cohort }): JSX.Element {
  const getThickness = (group: { people: number }): number => (totalHeight * group.people) / people;
  const getRowHeight = (group: { people: number }): number => Math.max(minRowHeight, getThickness(group) + gap);
  const heights = flows.map((flow): number => flow.to?.reduce((sum, to): number => sum + getRowHeight(to), minRowHeight) ?? getRowHeight(flow));
  const height = heights.reduce((sum, one): number => sum + one);

  let [source, top] = [(height - totalHeight) / 2, 0];
  const start = <rect class="start" x={0} y={source} width={left} height={totalHeight} />;
  const bands = flows.map((flow, i): JSX.Element => {
    const heading = flow.to ? minRowHeight : 0;
    const node = top + heading + ((heights[i] ?? 0) - heading - getThickness(flow)) / 2;
    let [from, next] = [node, top + heading];
    const band = (
      <g key={flow.outcome} class={flow.outcome}>
        <path d={buildRibbonPath(left, source, middle, node, getThickness(flow))} />
        <rect x={middle} y={node} width={100 - right} height={getThickness(flow)} />
        {(flow.to ?? [flow]).map((to, j): JSX.Element => {
          const end = next + (getRowHeight(to) - getThickness(to)) / 2;
          const path = buildRibbonPath(middle + 100 - right, from, right, end, getThickness(to));
          [from, next] = [from + getThickness(to), next + getRowHeight(to)];
          return <g key={j}><path d={path} /><rect x={right} y={end} width={100 - right} height={getThickness(to)} /></g>;
        })}
      </g>
    );
    [source, top] = [source + getThickness(flow), top + (heights[i] ?? 0)];
    return band;
  });

  return (
    <div class="flow">
      <svg viewBox={`0 0 100 ${height}`} preserveAspectRatio="none" style={{ height: `${height}rem` }} aria-hidden="true">{start}{bands}</svg>
      <ul class="plain">
        {flows.map((flow): JSX.Element => (
          <li key={flow.outcome}>
            <p class={flow.to ? "over" : undefined} style={{ height: `${flow.to ? minRowHeight : getRowHeight(flow)}rem` }}>
              <span><strong>{flow.label}</strong> <span class="muted small">{flow.people} of {people}</span></span>
            </p>
            {flow.to?.map((to): JSX.Element => (
              <p key={to.name} class="small" style={{ height: `${getRowHeight(to)}rem` }}>
                <span><b>{to.people}</b> {to.name} <span class="muted pay">{to.pay}</span></span>
              </p>
            ))}
          </li>
        ))}
      </ul>
    </div>
  );
}
