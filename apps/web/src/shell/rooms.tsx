import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Dialog } from '../parts/dialog';
import { Icon } from '../parts/icon';
import { useTexts } from '../texts';
import { hrefOf } from './place';

export const ROOMS = ['chat', 'character', 'shop', 'market', 'quests', 'raid', 'cards', 'duel', 'admin'] as const;
export type Room = (typeof ROOMS)[number];

/** A phone's bar holds the first of these that are open, and a button for the rest. */
const AT_HAND: readonly Room[] = ['chat', 'character', 'duel', 'admin', 'shop', 'quests', 'raid'];
const PHONE_PLACES = 4;

interface Props {
  readonly rooms: readonly Room[];
  readonly current: Room;
  /** Whether the chat has notices that have not been seen. */
  readonly unread: boolean;
}

export function Rooms({ rooms, current, unread }: Props): VNode {
  const t = useTexts();
  const [open, setOpen] = useState(false);
  const atHand = AT_HAND.filter((room) => rooms.includes(room)).slice(0, PHONE_PLACES);
  const folded = rooms.filter((room) => !atHand.includes(room));
  const link = (room: Room): VNode => (
    <a
      key={room}
      class={`to-${room} ${folded.includes(room) ? 'folded' : ''} ${room === 'chat' && unread ? 'unread' : ''}`}
      href={hrefOf(room)}
      aria-current={room === current ? 'page' : undefined}
      onClick={() => setOpen(false)}
    >
      <Icon name={room} />
      {t.rooms[room]}
    </a>
  );
  return (
    <>
      <nav class="rooms" aria-label={t.navigation}>
        {rooms.map(link)}
        {folded.length > 0 && (
          <button aria-haspopup="dialog" aria-current={folded.includes(current)} onClick={() => setOpen(true)}>
            <Icon name="more" />
            {t.more}
          </button>
        )}
      </nav>
      {open && (
        <Dialog title={t.navigation} onClose={() => setOpen(false)}>
          <div class="more-rooms">{folded.map(link)}</div>
        </Dialog>
      )}
    </>
  );
}
