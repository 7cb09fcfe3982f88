import type { JSX } from "preact";
import type { PanelProps } from "./panel";

/** Deletes everything that the recruiter page holds, in the tab and in the browser. */
export function ForgetButton({ controller, shortlistStore }: Pick<PanelProps, "controller" | "shortlistStore">): JSX.Element {
  const forgetAll = (): void => {
    if (!confirm("Forget the resumes, jobs, stages, notes and saved shortlists in this browser? Your own files are not touched.")) return;
    controller.forgetAll();
    shortlistStore.saved.forEach(shortlistStore.deleteShortlist);
  };
  return <button type="button" class="button small" onClick={forgetAll}>Forget everything</button>;
}
