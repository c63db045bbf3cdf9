import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { Dialog } from '../parts/dialog';
import { useTexts } from '../texts';
import type { Lesson } from './lessons';

interface WelcomeProps {
  onStart(): void;
  onSkip(): void;
}

/** What a guided game says before its first move. */
export function Welcome({ onStart, onSkip }: WelcomeProps): VNode {
  const { guide } = useTexts();
  // A dialog that is taken away still reports that it has closed.
  const skipped = useRef(false);
  const skip = (): void => {
    skipped.current = true;
    onSkip();
  };
  return (
    <Dialog title={guide.title} onClose={() => skipped.current || onStart()}>
      {guide.welcome.map((line) => (
        <p key={line}>{line}</p>
      ))}
      <div class="row">
        <button class="button primary grow" onClick={onStart}>
          {guide.begin}
        </button>
        <button class="button grow" onClick={skip}>
          {guide.skip}
        </button>
      </div>
    </Dialog>
  );
}

export function Coach({ lesson: { topic, learnt, total } }: { readonly lesson: Lesson }): VNode {
  const { guide } = useTexts();
  return (
    <span class="coach">
      <b>{guide.progress(learnt, total)}</b> {guide.lessons[topic]}
    </span>
  );
}
