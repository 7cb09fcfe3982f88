import type { ComponentType, JSX } from "preact";
import { useEffect, useState } from "preact/hooks";

export interface Tab<Props> {
  label: string;
  /** Loads the panel's code, and any module that it needs, when its tab is first opened. */
  load: () => Promise<{ default: ComponentType<Props> }>;
}

interface TabsProps<Props> {
  name: string;
  tabs: Tab<Props>[];
  props: Props;
  initialLabel?: string;
}

/** A tab bar with lazily loaded panels. Inactive panels stay mounted, and keep their state. */
export function Tabs<Props extends object>({ name, tabs, props, initialLabel }: TabsProps<Props>): JSX.Element {
  const [activeLabel, setActiveLabel] = useState(initialLabel ?? tabs[0]?.label);
  const [panels, setPanels] = useState<Record<string, ComponentType<Props> | "failed">>({});
  const [lastProps] = useState<Record<string, Props>>({});

  useEffect((): void => {
    const tab = tabs.find(({ label }): boolean => label === activeLabel);
    const registerPanel = (panel: ComponentType<Props> | "failed"): void => setPanels((all): typeof all => ({ ...all, [activeLabel ?? ""]: panel }));
    tab?.load().then((module): void => registerPanel(module.default), (): void => registerPanel("failed"));
  }, [activeLabel]);

  return (
    <section class="stack" aria-label={name}>
      <div class="tabs" role="group" aria-label={name}>
        {tabs.map(({ label }): JSX.Element => (
          <button key={label} type="button" aria-pressed={label === activeLabel} onClick={(): void => setActiveLabel(label)}>{label}</button>
        ))}
      </div>
      {tabs.map(({ label }): JSX.Element | null => {
        const Panel = panels[label];
        // A hidden panel keeps its last props, so that it does no work until it is visible again.
        const panelProps = label === activeLabel ? (lastProps[label] = props) : lastProps[label];
        return panelProps === undefined ? null : (
          <div key={label} hidden={label !== activeLabel}>
            {Panel === undefined && <p class="card empty">Loading…</p>}
            {Panel === "failed" && <p class="notice error" role="alert">This part did not load. Check your connection, then reload.</p>}
            {typeof Panel === "function" && <Panel {...panelProps} />}
          </div>
        );
      })}
    </section>
  );
}
