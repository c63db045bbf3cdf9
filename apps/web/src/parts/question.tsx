import type { VNode } from 'preact';
import { Dialog } from './dialog';

interface Props {
  readonly title: string;
  readonly text: string;
  readonly yes: string;
  readonly no: string;
  onYes(): void;
  onClose(): void;
}

/** Asks before something that cannot be taken back. The focus starts on the no. */
export function Question({ title, text, yes, no, onYes, onClose }: Props): VNode {
  return (
    <Dialog title={title} onClose={onClose}>
      <p>{text}</p>
      <div class="row answers">
        <button class="button grow" onClick={onClose}>
          {no}
        </button>
        <button
          class="button danger grow"
          onClick={() => {
            onClose();
            onYes();
          }}
        >
          {yes}
        </button>
      </div>
    </Dialog>
  );
}
