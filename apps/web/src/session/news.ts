import { createContext } from 'preact';
import { useContext, useEffect, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { Notice } from '../api/chat';
import { serverNow } from '../api/clock';
import { followNotices } from '../api/notices';
import type { Session } from './session';
import { recall, remember } from './stored';

/** How far back a browser looks that has not followed this player before. */
const LOOK_BACK_MS = 24 * 3_600_000;

type Hearer = (notice: Notice) => void;

/** The page's one stream of notices. */
export interface News {
  readonly connected: boolean;
  /** Rises each time that the server has been reached anew. */
  readonly connections: number;
  readonly hearers: Set<Hearer>;
}

export const NewsContext = createContext<News>({ connected: true, connections: 0, hearers: new Set() });

/** Hears each notice for those who play in this tab, the quiet ones too. Any of them also raises `session.changes`. */
export function useNotices(hearer: Hearer): void {
  const { hearers } = useContext(NewsContext);
  const latest = useRef(hearer);
  latest.current = hearer;
  useLayoutEffect(() => {
    const hear: Hearer = (notice) => latest.current(notice);
    hearers.add(hear);
    return () => void hearers.delete(hear);
  }, [hearers]);
}

const onShow = new Set<string>();

/** While this part is on the page it shows what notices of these types tell of, so they need no toast. */
export function useShowing(...types: readonly string[]): void {
  useLayoutEffect(() => {
    for (const type of types) onShow.add(type);
    return () => types.forEach((type) => onShow.delete(type));
  }, []);
}

export function isOnShow({ type }: Notice): boolean {
  return onShow.has(type);
}

/** Follows the stream from where this tab left it, or else this browser, so that nothing is lost while the page is closed. */
export function useOwnNews(session: Session): News {
  const { client, grant, guild } = session;
  const latest = useRef(session);
  latest.current = session;
  const hearers = useMemo(() => new Set<Hearer>(), []);
  const [line, setLine] = useState({ connected: true, connections: 0 });
  useEffect(() => {
    const leaving = new AbortController();
    const name = `bookmark.${guild}.${grant.user ?? grant.id}`;
    let bookmark = recall<string>('sessionStorage', name) ?? recall<string>('localStorage', name);
    const query = new URLSearchParams(grant.user === null ? {} : { user: grant.user });
    query.set('changes', 'true');
    if (!bookmark && grant.user !== null) query.set('since', String(Math.round(serverNow() - LOOK_BACK_MS)));
    const listener = {
      get bookmark(): string | undefined {
        return bookmark;
      },
      set bookmark(id: string | undefined) {
        bookmark = id;
        remember('sessionStorage', name, id);
        remember('localStorage', name, id);
      },
      onNotice(notice: Notice): void {
        if (!notice.everyone && !latest.current.played.includes(notice.user)) return;
        for (const hear of hearers) hear(notice);
        latest.current.changed();
      },
      onConnection(connected: boolean): void {
        setLine(({ connections }) => ({ connected, connections: connections + Number(connected) }));
        if (connected) latest.current.changed();
      },
    };
    void followNotices(client, session.guildPath(`notices?${query}`), listener, leaving.signal);
    return () => leaving.abort();
  }, [client, guild]);
  return { ...line, hearers };
}
