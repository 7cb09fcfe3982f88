import type { ComponentChildren, JSX } from "preact";
import { useId } from "preact/hooks";
import "./market.css";

export function Card({ title, description, children }: { title: string; description: string; children: ComponentChildren }): JSX.Element {
  const id = useId();
  return (
    <section class="card stack foresight" aria-labelledby={id}>
      <div>
        <h2 id={id}>{title}</h2>
        <p class="muted small">{description}</p>
      </div>
      {children}
    </section>
  );
}
