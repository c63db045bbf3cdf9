import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { Icon } from '../parts/icon';
import { may, type Session } from '../session/session';
import { hrefOf } from '../shell/place';
import { type Texts, useTexts } from '../texts';
import { type Kind, opensContent } from './sections';
import { staffDesksOf } from './staff/desks';

type Wing = keyof Texts['admin']['wings'];

export interface Desk {
  readonly name: string;
  readonly wing: Wing;
  readonly title: string;
}

/** The desks that a token may open, in the order in which they are listed. */
export function desksOf(t: Texts, { grant, user, admin }: Session, kinds: readonly Kind[]): Desk[] {
  const desk = (wing: Wing, name: string, title: string, isOpen = true): Desk[] =>
    isOpen ? [{ wing, name, title }] : [];
  return [
    ...kinds.flatMap(({ section }) => desk('content', section, t.admin.sections[section], opensContent(grant))),
    ...desk('world', 'map', t.map.title, may(grant, 'either')),
    ...desk('world', 'balance', t.admin.balance.title, may(grant, 'either')),
    ...desk('world', 'settings', t.admin.settings),
    ...desk('world', 'world', may(grant, 'content') ? t.admin.world : t.admin.export),
    ...desk('community', 'players', t.admin.players),
    ...staffDesksOf(grant).flatMap((name) => desk('community', name, t.staff.desks[name])),
    ...desk('community', 'bookkeeping', t.admin.bookkeeping.title, user !== null && admin),
  ];
}

/** For the open one of a list that scrolls, once it is in the document. */
export function bringIntoView(row: HTMLElement | null): void {
  requestAnimationFrame(() => row?.scrollIntoView({ block: 'nearest' }));
}

/** On a phone it is folded behind the name of the open desk. */
export function DeskList({ desks, current }: { readonly desks: readonly Desk[]; readonly current: string }): VNode {
  const t = useTexts();
  const [isUnfolded, setUnfolded] = useState(false);
  const toggle = useRef<HTMLButtonElement>(null);
  const fold = (): void => {
    if (isUnfolded) toggle.current?.focus();
    setUnfolded(false);
  };
  return (
    <nav class={`desks ${isUnfolded ? 'unfolded' : ''}`} aria-label={t.rooms.admin}>
      <button ref={toggle} class="desk-switch" aria-expanded={isUnfolded} onClick={() => setUnfolded(!isUnfolded)}>
        <Icon name="more" />
        <strong class="grow">{desks.find(({ name }) => name === current)?.title}</strong>
        <span class="soft">{isUnfolded ? t.close : t.admin.allDesks}</span>
      </button>
      {[...Map.groupBy(desks, ({ wing }) => wing)].map(([wing, own]) => (
        <div key={wing}>
          <p class="caption">{t.admin.wings[wing]}</p>
          {own.map(({ name, title }) => (
            <a
              key={name}
              ref={name === current ? bringIntoView : undefined}
              class={`to-${name}`}
              href={hrefOf('admin', name)}
              aria-current={name === current ? 'page' : undefined}
              onClick={fold}
            >
              {title}
            </a>
          ))}
        </div>
      ))}
    </nav>
  );
}
