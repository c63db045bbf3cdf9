import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Notice } from '../api/chat';
import { Words } from '../chat/view-card';
import { Icon } from '../parts/icon';
import { isOnShow, useNotices } from '../session/news';
import { recall, remember } from '../session/stored';
import { useTexts } from '../texts';
import { hrefOf } from './place';
import type { Room } from './rooms';

const SHOWN_MS = 10_000;
/** Where a notice of each type is best seen, if not in the chat. */
const PLACES: Readonly<Record<string, readonly string[]>> = {
  turn_started: ['duel'],
  match_ended: ['duel'],
  challenge_closed: ['duel'],
  challenge_made: ['duel', 'lobby'],
};

export interface Unseen {
  /** Whether any has come since the chat was last in sight. */
  readonly any: boolean;
  /** Those that the toast tells of, the latest last. */
  readonly fresh: readonly Notice[];
  dismiss(): void;
}

/** The notices that come while the chat, which keeps them all, is out of sight. */
export function useUnseen(room: Room): Unseen {
  const [any, setAny] = useState(() => recall<boolean>('sessionStorage', 'unseen') ?? false);
  const [fresh, setFresh] = useState<readonly Notice[]>([]);
  const dismiss = (): void => setFresh([]);
  useNotices((notice) => {
    const { quiet, view } = notice;
    if (view.settles) setFresh((shown) => shown.filter((other) => other.view.awaits?.proposal !== view.settles));
    if (quiet || room === 'chat' || isOnShow(notice)) return;
    setAny(true);
    setFresh((shown) => [...shown, notice]);
  });
  useEffect(() => remember('sessionStorage', 'unseen', any), [any]);
  useEffect(() => {
    if (room === 'chat') setAny(false);
    dismiss();
  }, [room]);
  useEffect(() => {
    // It waits for whoever is looking elsewhere.
    const timer = setInterval(() => document.hidden || dismiss(), SHOWN_MS);
    return () => clearInterval(timer);
  }, [fresh]);
  return { any, fresh, dismiss };
}

/** It has no button that acts, as it may appear under a pointer that was aimed at something else. */
export function Toast({ unseen: { fresh, dismiss } }: { readonly unseen: Unseen }): VNode {
  const t = useTexts();
  const last = fresh.at(-1);
  return (
    <aside class="toasts" aria-label={t.news.label} aria-live="polite">
      {last && (
        <div class="toast" key={last.id}>
          <p>
            <Words text={(last.view.text ?? last.view.title ?? '').split('\n')[0] ?? ''} />{' '}
            {fresh.length > 1 && <span class="soft">({t.news.others(fresh.length - 1)})</span>}
          </p>
          <a class="button small" href={hrefOf(...(PLACES[last.type] ?? ['chat']))} onClick={dismiss}>
            {t.news.see}
          </a>
          <button class="icon-button" aria-label={t.close} onClick={dismiss}>
            <Icon name="close" />
          </button>
        </div>
      )}
    </aside>
  );
}
