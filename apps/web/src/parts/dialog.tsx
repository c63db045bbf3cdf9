import type { ComponentChildren, VNode } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import { useTexts } from '../texts';
import { Icon } from './icon';

interface Props {
  readonly title: string;
  readonly children: ComponentChildren;
  onClose(): void;
}

/** The browser's own modal, which traps the focus, closes on Escape and gives the focus back. */
export function Dialog({ title, children, onClose }: Props): VNode {
  const t = useTexts();
  const heading = useId();
  const element = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const dialog = element.current;
    dialog?.showModal();
    return () => dialog?.close();
  }, []);
  return (
    <dialog ref={element} aria-labelledby={heading} onClose={onClose}>
      <div class="stack">
        <h2 id={heading}>{title}</h2>
        {children}
      </div>
      <button class="icon-button dialog-close" aria-label={t.close} onClick={onClose}>
        <Icon name="close" />
      </button>
    </dialog>
  );
}
