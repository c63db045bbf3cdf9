import type { VNode } from 'preact';
import { hrefOf } from '../shell/place';
import { useTexts } from '../texts';
import { Content } from './content';
import { Players } from './players';
import { SECTIONS } from './sections';
import { Settings } from './settings';
import { World } from './world';

const OTHER_DESKS = ['settings', 'world', 'players'] as const;

export function Admin({ place: [asked, ...within] }: { readonly place: readonly string[] }): VNode {
  const t = useTexts();
  const desks = [...SECTIONS, ...OTHER_DESKS];
  const desk = desks.find((candidate) => candidate === asked) ?? 'items';
  const names = { ...t.admin.sections, settings: t.admin.settings, world: t.admin.world, players: t.admin.players };
  return (
    <div class="admin">
      <nav class="desks" aria-label={t.rooms.admin}>
        {desks.map((name) => (
          <a
            key={name}
            class={`to-${name}`}
            href={hrefOf('admin', name)}
            aria-current={name === desk ? 'page' : undefined}
          >
            {names[name]}
          </a>
        ))}
      </nav>
      <div class="desk">
        {desk === 'settings' ? (
          <Settings />
        ) : desk === 'world' ? (
          <World />
        ) : desk === 'players' ? (
          <Players user={within[0]} />
        ) : (
          <Content key={desk} section={desk} place={within} />
        )}
      </div>
    </div>
  );
}
