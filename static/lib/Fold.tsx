import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

interface Props {
  summary: ComponentChildren;
  /** Opens the element when it becomes true. Only the user closes it. */
  isInUse: boolean;
  className?: string;
  children: ComponentChildren;
}

/** A details element for optional fields, which stays open while the user empties them. */
export function Fold({ summary, isInUse, className, children }: Props): JSX.Element {
  const element = useRef<HTMLDetailsElement>(null);
  useLayoutEffect((): void => {
    if (isInUse && element.current) element.current.open = true;
  }, [isInUse]);
  return <details ref={element} class={className}><summary>{summary}</summary>{children}</details>;
}
