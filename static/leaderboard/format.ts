/** Formats millis as the share image does: truncated, never rounded, to hundredths of a second. */
export function formatDuration(millis: number): string {
  const extractUnit = (unit: number, limit: number): number => Math.floor(millis / unit) % limit;
  const padTwoDigits = (n: number): string => String(n).padStart(2, "0");
  const [hours, minutes, seconds, hundredths] = [extractUnit(3_600_000, Infinity), extractUnit(60_000, 60), extractUnit(1000, 60), extractUnit(10, 100)];
  if (hours > 0) return `${hours}:${padTwoDigits(minutes)}:${padTwoDigits(seconds)}`;
  if (minutes > 0) return `${minutes}:${padTwoDigits(seconds)}.${padTwoDigits(hundredths)}`;
  return `${seconds}.${padTwoDigits(hundredths)} s`;
}

export function formatNumber(n: number): string {
  return n.toLocaleString("en");
}

const suffixes: Partial<Record<Intl.LDMLPluralRule, string>> = { one: "st", two: "nd", few: "rd" };

export function formatOrdinal(n: number): string {
  return formatNumber(n) + (suffixes[new Intl.PluralRules("en", { type: "ordinal" }).select(n)] ?? "th");
}
