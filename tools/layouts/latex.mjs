// LaTeX sources for Debian's resume classes. Each function takes an escaped person.
import { formatPeriod, mapJoin } from "./common.mjs";

const formatItems = (items) => (items?.length ? `\\begin{itemize}${mapJoin(items, (item) => `\\item{} ${item}\n`)}\\end{itemize}` : "");
const preamble = "\\usepackage[T1]{fontenc}\\usepackage{lmodern}";

const formatModernCv = (style) => (p) => {
  const formatEntry = (e) => `\\cventry{${formatPeriod(e, style === "banking" ? "short" : undefined, "--")}}{${e.name}}{${e.organisation}}{${e.location}}{}{${formatItems(e.statements)}}\n`;
  const [first, ...rest] = p.name.split(" ");
  return `\\documentclass[10pt,a4paper,sans]{moderncv}\\moderncvstyle{${style}}\\moderncvcolor{blue}${preamble}\\usepackage[scale=0.8]{geometry}
    \\name{${first}}{${rest.join(" ")}}\\address{${p.location}}{}{}\\phone[mobile]{${p.phone}}\\email{${p.email}}
    \\begin{document}\\makecvtitle\\section{Education}${mapJoin(p.degrees, formatEntry)}\\section{Experience}${mapJoin(p.jobs, formatEntry)}
    \\section{Computer skills}\\cvitem{Tools}{${p.skills.join(", ")}}\\end{document}`;
};

export const latexLayouts = {
  "moderncv-classic": formatModernCv("classic"),
  "moderncv-banking": formatModernCv("banking"),
  "europasscv": (p) => {
    const formatEntry = (e) => `\\ecvtitle{${formatPeriod(e, "long", " -- ")}}{${e.name}}\\ecvitem{}{${e.organisation}, ${e.location}}
      ${mapJoin(e.statements, (statement) => `\\ecvitem{}{${statement}}`)}`;
    return `\\documentclass[english,a4paper]{europasscv}\\ecvname{${p.name}}\\ecvaddress{${p.location}}\\ecvmobile{${p.phone}}\\ecvemail{${p.email}}
      \\begin{document}\\begin{europasscv}\\ecvpersonalinfo\\ecvsection{Work experience}${mapJoin(p.jobs, formatEntry)}
      \\ecvsection{Education and training}${mapJoin(p.degrees, formatEntry)}\\end{europasscv}\\end{document}`;
  },
  "latex-article": (p) => {
    const formatEntry = (e) => `\\noindent\\textbf{${e.name}}\\hfill ${formatPeriod(e, "short", " -- ")}\\\\\\textit{${e.organisation}}\\hfill\\textit{${e.location}}
      ${formatItems(e.statements)}\\par\\medskip`;
    return `\\documentclass[10pt]{article}${preamble}\\usepackage[margin=2cm]{geometry}\\begin{document}\\begin{center}{\\Huge\\scshape ${p.name}}\\\\
      ${p.phone} $|$ ${p.email}\\end{center}\\section*{Education}${mapJoin(p.degrees, formatEntry)}\\section*{Experience}${mapJoin(p.jobs, formatEntry)}
      \\section*{Technical Skills}${p.skills.join(", ")}\\end{document}`;
  },
};

/** Stand-ins for two packages that only decorate, and that Debian ships in collections of hundreds of megabytes. */
export const packageStubs = {
  "fontawesome5.sty": "\\def\\faMobile*{}\\def\\faEnvelope[#1]{}\\def\\faCircle[#1]{$\\circ$}",
  "soul.sty": "\\def\\setul#1#2{}\\def\\setulcolor#1{}\\def\\ul#1{#1}",
};
