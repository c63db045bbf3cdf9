import type { VNode } from 'preact';

const STROKED = {
  chat: 'M4 5h16v11H10l-4.5 4v-4H4Z',
  character: 'M12 4a4 4 0 1 0 0 8 4 4 0 0 0 0-8ZM4.5 20.5c.8-3.5 3.7-5 7.5-5s6.7 1.5 7.5 5',
  duel: 'M7.3 3.8h9.4L21.5 12l-4.8 8.2H7.3L2.5 12ZM9 15l6-6M9 9l6 6',
  admin: 'M4 7h9m4 0h3M4 17h3m4 0h9M15 5v4M9 15v4',
  shop: 'M5 8h14l1 12H4ZM9 11V7a3 3 0 0 1 6 0v4',
  market: 'M12 4v16M8 20h8M5 7h14M5 7l-3 7a3.2 3.2 0 0 0 6 0ZM19 7l-3 7a3.2 3.2 0 0 0 6 0Z',
  quests: 'M6 21V4h12l-3 4.5 3 4.5H6',
  raid: 'M12 3a8 8 0 0 0-4.5 14.6V21h9v-3.4A8 8 0 0 0 12 3ZM9 11v1.5M15 11v1.5M12 18v3',
  cards: 'M10 3.5l10.5 2.3-3.2 14.7-10.5-2.3ZM6 6.5l-3.5 1L5 17',
  more: 'M4 7h16M4 12h16M4 17h16',
  send: 'M12 19V5M6 11l6-6 6 6',
  attach: 'm19 11-7.5 7.5a4.2 4.2 0 0 1-6-6L13 5a2.8 2.8 0 0 1 4 4l-7.2 7.2a1.4 1.4 0 0 1-2-2L14 8',
  close: 'M6 6l12 12M18 6 6 18',
  download: 'M12 4v11M7 11l5 5 5-5M5 20h14',
  light:
    'M12 8a4 4 0 1 0 0 8 4 4 0 0 0 0-8ZM12 2v2M12 20v2M2 12h2M20 12h2M5 5l1.4 1.4M17.6 17.6 19 19M19 5l-1.4 1.4M6.4 17.6 5 19',
  dark: 'M20 14.5A8.5 8.5 0 0 1 9.5 4 8.5 8.5 0 1 0 20 14.5Z',
  first: 'M6 5v14M18 5l-7 7 7 7',
  previous: 'm15 5-7 7 7 7',
  next: 'm9 5 7 7-7 7',
  last: 'M18 5v14M6 5l7 7-7 7',
  pause: 'M8 5v14M16 5v14',
  speed: 'm5 6 6 6-6 6M13 6l6 6-6 6',
  range: 'M12 4a8 8 0 1 0 0 16 8 8 0 0 0 0-16ZM12 10.5a1.5 1.5 0 1 0 0 3 1.5 1.5 0 0 0 0-3Z',
  hand: 'M9 4h11v14H9ZM5 7v14h11',
} as const;

const FILLED = {
  play: 'M7 4v16l13-8Z',
  attack: 'M22 2v5L11.5 17l2.2 2.2-1.8 1.8-3-3-4 4L2 19.1l4-4-3-3 1.8-1.8L7 12.5 17 2Z',
  health: 'M12 21.5C7 17.5 2 13.7 2 8.6a5.5 5.5 0 0 1 10-3.1 5.5 5.5 0 0 1 10 3.1c0 5.1-5 8.9-10 12.9Z',
  defense: 'M12 2l9 3c0 8-2.5 13.5-9 17C5.5 18.5 3 13 3 5Z',
  leader: 'M3.5 20 1.5 6l6 5L12 3l4.5 8 6-5-2 14Z',
  mana: 'M12 2c4 5 7.5 8.5 7.5 12.5a7.5 7.5 0 0 1-15 0C4.5 10.5 8 7 12 2Z',
  effect: 'm12 1 3 8 8 3-8 3-3 8-3-8-8-3 8-3Z',
  coins: 'M12 2a10 10 0 1 0 0 20 10 10 0 0 0 0-20Zm-3.5 6.5v7h7v-7Z',
  gems: 'M6.5 3h11L23 9.5 12 22 1 9.5Z',
} as const;

export type IconName = keyof typeof STROKED | keyof typeof FILLED;

const PATHS: Record<IconName, string> = { ...STROKED, ...FILLED };

export function Icon({ name }: { readonly name: IconName }): VNode {
  return (
    <svg class={`icon icon-${name} ${name in FILLED ? 'filled' : 'stroked'}`} viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
