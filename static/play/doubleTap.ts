const doubleTapMs = 500;
const doubleTapPixels = 24;

let previous: { event: MouseEvent; button: Element | null } | undefined;

/**
 * A capturing click listener. It drops the second tap of a double tap if the first one moved another button under the
 * finger, as Start does with the toolbar.
 */
export function dropStrayTap(event: MouseEvent): void {
  const button = (event.target as Element).closest("button");
  const isRepeat = previous !== undefined && event.timeStamp - previous.event.timeStamp < doubleTapMs
    && Math.hypot(event.clientX - previous.event.clientX, event.clientY - previous.event.clientY) < doubleTapPixels;
  // detail is 0 for a click from the keyboard.
  if (isRepeat && event.detail > 0 && button !== previous?.button) event.stopPropagation();
  else previous = button?.closest("dialog") ? undefined : { event, button };
}
