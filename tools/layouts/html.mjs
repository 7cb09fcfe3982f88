// Web pages that imitate common kinds of resume template. Each function takes an escaped person.
import { formatPeriod, mapJoin } from "./common.mjs";

const formatList = (items) => (items?.length ? `<ul>${mapJoin(items, (item) => `<li>${item}</li>`)}</ul>` : "");
const formatBullets = (items) => mapJoin(items, (item) => `<p style="padding-left: 1em; text-indent: -0.7em">• ${item}</p>`);
const formatRow = (left, right) => `<div class="row"><div>${left}</div><div>${right}</div></div>`;
const formatContact = (p, separator) => [p.location, p.email, p.phone].join(separator);

const formatPage = (css, body) => `<!doctype html><meta charset="utf-8"><style>
  body { font: 13px "Liberation Sans", sans-serif } p, ul, h3, h4 { margin: 2px 0 } h2 { font-size: 17px; margin: 14px 0 6px }
  .row { display: flex; justify-content: space-between; gap: 2em } .row > :last-child { text-align: right; flex: none }
  .columns { display: grid; gap: 28px } article { margin-bottom: 12px; break-inside: avoid } ${css}</style>${body}`;

const formatSections = (p, formatEntry, headings = ["Experience", "Education"]) =>
  `<h2>${headings[0]}</h2>${mapJoin(p.jobs, (e) => `<article>${formatEntry(e, true)}</article>`)}
   <h2>${headings[1]}</h2>${mapJoin(p.degrees, (e) => `<article>${formatEntry(e, false)}</article>`)}`;

export const htmlLayouts = {
  "two-rows": (p) => formatPage(`body { font-family: "Liberation Serif", serif } h1 { text-align: center } h2 { border-bottom: 1px solid }`,
    `<h1>${p.name}</h1><p align="center">${formatContact(p, " | ")}</p>${formatSections(p, (e) =>
      formatRow(`<b>${e.organisation}</b>`, e.location) + formatRow(`<i>${e.name}</i>`, formatPeriod(e, "long")) + formatList(e.statements))}
     <h2>Skills</h2>${p.skills.join(", ")}`),

  "date-gutter": (p) => formatPage(`article { display: grid; grid-template-columns: 130px 1fr; gap: 16px }`,
    `<h1>${p.name}</h1><p>${p.headline}</p><p>${formatContact(p, "<br>")}</p><p>${p.summary}</p>${formatSections(p, (e) =>
      `<div>${formatPeriod(e, "2-digit", " - ")}</div><div><h3>${e.name}</h3><i>${e.organisation}, ${e.location}</i>${formatBullets(e.statements)}</div>`,
    ["Work History", "Education"])}<h2>Skills</h2>${formatList(p.skills)}`),

  "right-sidebar": (p) => formatPage(`.columns { grid-template-columns: 2fr 1fr } h2 { text-transform: uppercase; font-size: 14px; color: #27a }`,
    `<div class="columns"><div><h1>${p.name}</h1><p>${p.headline}</p><h2>Profile</h2>${p.summary}${formatSections(p, (e) =>
      `<b>${e.name} at ${e.organisation}, ${e.location}</b><p><small>${formatPeriod(e, "long", " — ")}</small></p>${formatList(e.statements)}`,
    ["Employment History", "Education"])}</div>
     <div><h2>Details</h2>${formatContact(p, "<br>")}<h2>Skills</h2>${p.skills.join("<br>")}</div></div>`),

  "narrow-education": (p) => formatPage(`.columns { grid-template-columns: 1fr 2fr } h1, h2 { text-transform: uppercase; letter-spacing: 0.12em }`,
    `<h1 align="center">${p.name}</h1><p align="center">${p.headline}</p><div class="columns"><div><h2>Contact</h2>${formatContact(p, "<br>")}
     <h2>Education</h2>${mapJoin(p.degrees, (e) => `<article><b>${e.name}</b><p>${e.organisation}</p><p>${formatPeriod(e)}</p></article>`)}
     <h2>Skills</h2>${formatList(p.skills)}</div><div><h2>About me</h2>${p.summary}<h2>Experience</h2>
     ${mapJoin(p.jobs, (e) => `<article><p>${formatPeriod(e)}</p><p>${e.organisation} | ${e.location}</p><h3>${e.name}</h3>${e.statements.join(" ")}</article>`)}</div></div>`),

  "network-profile": (p) => formatPage(`.columns { grid-template-columns: 200px 1fr } aside { background: #293e49; color: white; padding: 16px }
      h1, h2, h3 { font-weight: 400 } h2 { font-size: 21px } h3 { font-size: 16px } h4 { font: 15px sans-serif } article { margin-bottom: 22px }`,
    `<div class="columns"><aside><h3>Contact</h3>${p.phone} (Mobile)<br>${p.email}<br><br><h3>Top Skills</h3>${p.skills.slice(0, 3).join("<br>")}</aside>
     <div><h1>${p.name}</h1><p>${p.headline}</p><p>${p.location}</p><h2>Summary</h2>${p.summary}${formatSections(p, (e, isJob) => isJob
       ? `<h3>${e.organisation}</h3><h4>${e.name}</h4><p>${formatPeriod(e, "long", " - ")} (2 years 3 months)</p><p>${e.location}</p><p>${e.statements.join("<br>")}</p>`
       : `<h3>${e.organisation}</h3><p>${e.name} · (${formatPeriod(e, undefined, " - ")})</p>`)}</div></div>`),

  "margin-column": (p) => formatPage(`h1 { text-align: center; color: #048 } h2 { color: #048 } .row > :last-child { width: 140px }`,
    `<h1>${p.name}</h1><p align="center">${formatContact(p, " &emsp; ")}</p>${formatSections(p, (e, isJob) =>
      formatRow(`<p><b>${e.organisation}</b>, ${e.name}</p>${formatBullets(e.statements)}`,
        `<p>${e.location}<br>${formatPeriod(e, "short")}${isJob ? "<br>1 year 4 months" : ""}</p>`))}
     <h2>Skills</h2><b>Tools:</b> ${p.skills.join(", ")}`),

  "dark-sidebar": (p) => formatPage(`.columns { grid-template-columns: 210px 1fr } aside { background: #234; color: white; padding: 18px }
      h1, h2 { text-transform: uppercase; letter-spacing: 0.25em } h2 { font-size: 14px }`,
    `<div class="columns"><aside><h2>Contact</h2>${formatContact(p, "<br>")}<h2>Education</h2>
     ${mapJoin(p.degrees, (e) => `<article><b>${formatPeriod(e, undefined, " - ")}<br>${e.organisation.toUpperCase()}</b>${formatList([e.name])}</article>`)}
     <h2>Skills</h2>${formatList(p.skills)}</aside><div><h1>${p.name}</h1><p>${p.headline}</p><h2>Profile</h2>${p.summary}<h2>Work Experience</h2>
     ${mapJoin(p.jobs, (e) => `<article>${formatRow(`<b>${e.organisation}</b>`, formatPeriod(e))}<p>${e.name}</p>${formatList(e.statements)}</article>`)}</div></div>`),

  "heading-rail": (p) => formatPage(`section { display: grid; grid-template-columns: 120px 1fr; border-top: 1px solid; padding-top: 8px } h2 { font-size: 14px; margin: 0 }`,
    `<h1>${p.name}</h1><p>${p.headline}</p><p>${formatContact(p, " &ensp; ")}</p><section><h2>Summary</h2><p>${p.summary}</p></section>
     ${mapJoin([["Experience", p.jobs], ["Education", p.degrees]], ([heading, entries]) => `<section><h2>${heading}</h2><div>${mapJoin(entries, (e) =>
       `<article>${formatRow(`<b>${e.organisation}</b><br>${e.name}`, `<b>${formatPeriod(e, "long", " to ")}</b><br>${e.location}`)}${formatList(e.statements)}</article>`)}</div></section>`)}
     <section><h2>Skills</h2><p>${p.skills.join(", ")}</p></section>`),

  "europass-online": (p) => formatPage(`h2, h3 { text-transform: uppercase; font-size: 14px } h3 { display: inline; font-size: 13px } small { text-transform: uppercase }`,
    `<h1>${p.name}</h1><p><b>Nationality:</b> Italian | <b>Phone number:</b> ${p.phone} (Mobile) | <b>Email address:</b> ${p.email}</p>
     <p><b>Address:</b> ${p.location} (Home)</p>${formatSections(p, (e) =>
       `<p><small>${formatPeriod(e, "2-digit").replace("Present", "Current")}</small> ${e.location}</p><h3>${e.name}</h3> ${e.organisation.toUpperCase()}<hr>${formatList(e.statements)}`,
     ["Work experience", "Education and training"])}<h2>Digital skills</h2>${p.skills.join(" | ")}`),
};

/** These are converted by LibreOffice. */
export const officeLayouts = {
  "office-table": (p) => `<meta charset="utf-8"><h1>${p.name}</h1><p>${formatContact(p, " • ")}</p>
    ${mapJoin([["Experience", p.jobs], ["Education", p.degrees]], ([heading, entries]) => `<h2>${heading}</h2><table width="100%">${mapJoin(entries, (e) =>
      `<tr valign="top"><td width="25%">${formatPeriod(e, "short")}</td><td><b>${e.name}</b>, <i>${e.organisation}</i>${formatList(e.statements)}</td></tr>`)}</table>`)}
    <h2>Skills</h2>${formatList(p.skills)}`,

  "office-plain": (p) => `<meta charset="utf-8"><h1>${p.name}</h1><p>${formatContact(p, " | ")}</p><h2>Objective</h2><p>${p.summary}</p>
    ${formatSections(p, (e) => `<p><b>${e.name.toUpperCase()} | ${e.organisation} | ${formatPeriod(e, "long", " - ")}</b></p>${formatList(e.statements)}`)}
    <h2>Skills &amp; Abilities</h2>${formatList(p.skills)}`,
};
