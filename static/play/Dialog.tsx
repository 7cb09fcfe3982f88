import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

/** A modal dialog that is open while it is mounted. */
export function Dialog({ title, onClose, children }: { title: string; onClose: () => void; children: ComponentChildren }): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect((): void => dialog.current?.showModal(), []);
  return (
    <dialog
      ref={dialog}
      class="sheet"
      aria-label={title}
      onClose={onClose}
      onClick={({ target, currentTarget }): void => {
        if (target === currentTarget) currentTarget.close();
      }}
    >
      <div class="card stack">
        <form method="dialog" class="heading">
          <h2>{title}</h2>
          <button class="button small">Close</button>
        </form>
        {children}
      </div>
    </dialog>
  );
}

interface ConfirmProps {
  title: string;
  text: string;
  confirmLabel: string;
  onConfirm: () => void;
  /** Called after either answer. */
  onClose: () => void;
}

/** Asks before an action that costs the player a solve or its rank. */
export function ConfirmDialog({ title, text, confirmLabel, onConfirm, onClose }: ConfirmProps): JSX.Element {
  function confirm(): void {
    onConfirm();
    onClose();
  }
  return (
    <Dialog title={title} onClose={onClose}>
      <p>{text}</p>
      <div class="pair">
        <button class="button" onClick={confirm}>{confirmLabel}</button>
        <button class="button primary" onClick={onClose}>Keep solving</button>
      </div>
    </Dialog>
  );
}
