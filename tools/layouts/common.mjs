/** Returns a copy of value with each string passed through escape. */
export function escapeAll(value, escape) {
  return JSON.parse(JSON.stringify(value), (key, item) => (typeof item === "string" && key !== "start" && key !== "end" ? escape(item) : item));
}

export const mapJoin = (items, format) => (items ?? []).map(format).join("");

/** Formats an entry's dates. month is a month format of Intl.DateTimeFormat, or undefined for years alone. */
export function formatPeriod({ start, end }, month, separator = " – ") {
  const format = (date) => new Date(date).toLocaleDateString("en-US", { year: "numeric", month, timeZone: "UTC" });
  return format(start) + separator + (end ? format(end) : "Present");
}
