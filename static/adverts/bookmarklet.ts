// The bookmarklet passes a page in the URL fragment, which is never sent to a server.
import type { Page } from "../generated/ingest";

const prefix = "#advert=";

/** Returns the bookmarklet's javascript: URL. The code runs on third-party pages, so it has no dependencies. */
export function buildBookmarkletUrl(): string {
  const code = `(() => {
    const chosen = String(getSelection()).trim();
    const text = chosen || (document.querySelector("main, [role=main]") || document.body).innerText;
    const scripts = chosen ? [] : [...document.querySelectorAll("script[type*='ld+json']")];
    const data = scripts.map((script) => script.text).filter((json) => json.includes("JobPosting") && json.length < 200000).slice(0, 3);
    const title = (document.querySelector("h1")?.innerText || document.title).trim();
    const page = { link: location.href, title, text: text.slice(0, 40000), data };
    open(${JSON.stringify(location.origin + location.pathname + prefix)} + encodeURIComponent(JSON.stringify(page)), "_blank", "noopener,noreferrer");
  })()`;
  return `javascript:${encodeURIComponent(code.replace(/\n */g, ""))}`;
}

function readFragment(): Page | undefined {
  if (!location.hash.startsWith(prefix)) return undefined;
  const encodedPage = location.hash.slice(prefix.length);
  history.replaceState(null, "", location.pathname + location.search);
  try {
    return JSON.parse(decodeURIComponent(encodedPage)) as Page;
  } catch {
    return undefined; // the URL was truncated
  }
}

/** The page that the bookmarklet passed in the URL fragment, if any. */
export const bookmarkletPage = readFragment();
