const PRESSABLE = 'button, a, summary, [role="button"], [role="option"]';
const DOUBLE_TAP_MS = 350;
const DOUBLE_TAP_PX = 24;
/** Someone who goes on clicking means more than one. */
const BURST_MS = 1000;

/** Not every phone counts the taps of a double tap, so there it goes by time and place. */
function repeats(click: MouseEvent, last: MouseEvent | undefined): boolean {
  if (!last) return false;
  const later = click.timeStamp - last.timeStamp;
  if (click.detail > 1) return click.detail === 2 || later < BURST_MS;
  const isTap = click instanceof PointerEvent && click.pointerType === 'touch';
  const apart = Math.hypot(click.clientX - last.clientX, click.clientY - last.clientY);
  return isTap && later < DOUBLE_TAP_MS && apart < DOUBLE_TAP_PX;
}

function isGuarded({ target }: Event): boolean {
  return target instanceof Element && target.closest(PRESSABLE) !== null && !target.closest('[data-repeats]');
}

/**
 * Makes a double click, a double tap or a held Enter act once, anywhere on the page. The second click is dropped whatever
 * it lands on, since the first may have put another button there. What is meant to be clicked fast has `data-repeats`.
 */
export function keepClicksSingle(): void {
  let last: MouseEvent | undefined;
  const onClick = (click: MouseEvent): void => {
    if (!click.isTrusted) return;
    if (!isGuarded(click) || !repeats(click, last)) return void (last = click);
    click.preventDefault();
    click.stopImmediatePropagation();
  };
  const onKeyDown = (key: KeyboardEvent): void => {
    if (!key.repeat || key.key !== 'Enter' || key.target instanceof HTMLTextAreaElement) return;
    key.preventDefault();
    key.stopImmediatePropagation();
  };
  addEventListener('click', onClick, { capture: true });
  addEventListener('keydown', onKeyDown, { capture: true });
}
