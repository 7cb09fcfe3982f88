import type { JSX } from "preact";
import type { Method, Point, Series } from "../generated/forecast";

const methods: Record<Method, string> = {
  momentum: "Recent growth carries on, and fades.",
  level: "The months scatter around their recent mean.",
  season: "Last year repeats itself, with the growth since then.",
};

export function formatCount(count = 0): string {
  return count.toLocaleString("en", { maximumFractionDigits: 0 });
}

function formatMonth({ month }: Point): string {
  return new Date(month).toLocaleDateString("en", { month: "short", year: "numeric", timeZone: "UTC" });
}

function getMaxCount({ history, forecast }: Series): number {
  return Math.max(1, ...[...history, ...forecast].map(({ count, high = 0 }): number => Math.max(count, high)));
}

/** A bar chart of monthly counts, with a zero baseline. Forecast bars are lighter, with a line for the interval. */
export function Plot({ series }: { series: Series }): JSX.Element {
  const points = [...series.history, ...series.forecast];
  const top = getMaxCount(series);
  return (
    <svg class="months" viewBox={`0 0 ${points.length} ${top}`} preserveAspectRatio="none" aria-hidden="true">
      {points.map((point, i): JSX.Element => (
        <g key={point.month} class={i < series.history.length ? undefined : "ahead"}>
          <title>{`${formatMonth(point)}: ${formatCount(point.count)}`}</title>
          <rect x={i + 0.1} y={top - point.count} width={0.8} height={point.count} />
          {point.high !== undefined && <line x1={i + 0.5} x2={i + 0.5} y1={top - point.high} y2={top - (point.low ?? 0)} />}
        </g>
      ))}
    </svg>
  );
}

export function Chart({ series, unit }: { series: Series; unit: string }): JSX.Element {
  const { history, forecast, method, refusal } = series;
  const [first, last] = [history[0], forecast.at(-1) ?? history.at(-1)];
  return (
    <>
      <figure class="trend small">
        <span class="muted">{formatCount(getMaxCount(series))}</span>
        <Plot series={series} />
        <figcaption class="row spread muted"><span>{first && formatMonth(first)}</span> <span>{last && formatMonth(last)}</span></figcaption>
      </figure>
      <table class="forecast small">
        <caption class="visually-hidden">{series.id}</caption>
        <thead><tr><th scope="col">Month</th><th scope="col">{unit}</th><th scope="col">80% interval</th></tr></thead>
        <tbody>
          {[...history.slice(-3), ...forecast].map((point, i, rows): JSX.Element => {
            const counted = i < rows.length - forecast.length;
            return (
              <tr key={point.month} class={counted ? "muted" : undefined}>
                <th scope="row">{formatMonth(point)}</th>
                <td>{counted || "about "}{formatCount(point.count)}</td>
                <td>{counted ? "counted" : `${formatCount(point.low)} to ${formatCount(point.high)}`}</td>
              </tr>
            );
          })}
        </tbody>
      </table>
      <p class={refusal ? "notice" : "muted small"} role="status">{method ? `From ${history.length} months. ${methods[method]}` : refusal}</p>
    </>
  );
}
