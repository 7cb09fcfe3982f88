import type { ComponentType, JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Tab } from "../lib/Tabs";
import type { PanelProps } from "./panel";

/** Returns a component that loads a panel, and the module that it needs, when it first scrolls into view. */
export function deferPanel(load: Tab<PanelProps>["load"]): (props: PanelProps) => JSX.Element {
  return function DeferredPanel(props: PanelProps): JSX.Element {
    const placeholder = useRef<HTMLDivElement>(null);
    const [{ Panel, hasFailed }, setState] = useState<{ Panel?: ComponentType<PanelProps>; hasFailed?: boolean }>({});
    useEffect((): (() => void) => {
      const observer = new IntersectionObserver((entries): void => {
        if (!entries.some(({ isIntersecting }): boolean => isIntersecting)) return;
        observer.disconnect();
        load().then((module): void => setState({ Panel: module.default }), (): void => setState({ hasFailed: true }));
      });
      if (placeholder.current) observer.observe(placeholder.current);
      return (): void => observer.disconnect();
    }, []);
    if (hasFailed) return <p class="notice error" role="alert">This part did not load. Check your connection, then reload.</p>;
    return Panel ? <Panel {...props} /> : <div ref={placeholder} class="card empty deferred">Loading…</div>;
  };
}
