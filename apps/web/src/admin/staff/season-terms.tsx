import type { progress } from '@fragua/contracts';
import type { ResetPart } from '@fragua/kernel';
import type { VNode } from 'preact';
import { useReading } from '../../parts/asking';
import { useMoney } from '../../session/community';
import { useSession } from '../../session/session';
import { useTexts } from '../../texts';
import { Goods, type Lot } from './typed';

export const BOARDS: readonly progress.Board[] = ['xp', 'coins', 'duels'];

export interface Prize {
  readonly board: progress.Board;
  readonly place: number;
  readonly rewards: { readonly goods: readonly Lot[]; readonly title: string | null; readonly role: string | null };
}

interface Role {
  readonly id: string;
  readonly name: string;
  readonly managed: boolean;
}

/** None where the bot is in no Discord server. */
export function useRoles(): readonly Role[] {
  const { client, guildPath, guild } = useSession();
  return useReading(() => client.get<{ roles: Role[] }>(guildPath('server')), guild).data?.roles ?? [];
}

export function useBoardName(): (board: progress.Board) => string {
  const { seasons } = useTexts().staff;
  const money = useMoney();
  return (board) => ({ xp: 'XP', coins: money.title('coins'), duels: seasons.duelsWon })[board];
}

export function Resets({ parts, isPast }: { readonly parts: readonly ResetPart[]; readonly isPast?: boolean }): VNode {
  const { seasons, resets } = useTexts().staff;
  const named = parts.map((part) => resets.parts[part]).join(', ');
  if (isPast) return <p class="soft">{named ? seasons.didReset(named) : seasons.didNotReset}</p>;
  if (parts.length === 0) return <p class="soft">{seasons.resetsNothing}</p>;
  return <p class="findings">{seasons.resetsEveryone(named)}</p>;
}

export function Prizes({ prizes }: { readonly prizes: readonly Prize[] }): VNode {
  const { seasons } = useTexts().staff;
  const boardName = useBoardName();
  const roles = useRoles();
  if (prizes.length === 0) return <p class="soft">{seasons.noPrizes}</p>;
  const ordered = prizes.toSorted((a, b) => BOARDS.indexOf(a.board) - BOARDS.indexOf(b.board) || a.place - b.place);
  return (
    <ul class="prizes" aria-label={seasons.prizes}>
      {ordered.map(({ board, place, rewards: { goods, title, role } }) => (
        <li>
          <strong>{seasons.prizeFor(place, boardName(board))}</strong>{' '}
          {[
            goods.length > 0 && <Goods lots={goods} />,
            title && seasons.aTitle(title),
            role && seasons.aRole(roles.find(({ id }) => id === role)?.name ?? role),
          ]
            .filter(Boolean)
            .flatMap((part, index) => (index > 0 ? [', ', part] : [part]))}
        </li>
      ))}
    </ul>
  );
}
