import type { match } from '@fragua/contracts';
import type { ResetPart } from '@fragua/kernel';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Profile } from '../../character/holdings';
import { Alert } from '../../parts/alert';
import { useReading } from '../../parts/asking';
import { type Money, useMoney } from '../../session/community';
import { useName } from '../../session/people';
import { type Session, useSession } from '../../session/session';
import { type Texts, useTexts } from '../../texts';
import type { Sanction } from './blocks';
import { Confirm } from './controls';

const PARTS: readonly ResetPart[] = ['money', 'bag', 'level', 'rating', 'quests'];

type Losses = Partial<Record<ResetPart, string>>;

interface TicksProps {
  readonly label: string;
  readonly parts: readonly ResetPart[];
  readonly notes?: Losses;
  onParts(parts: ResetPart[]): void;
}

export function PartTicks({ label, parts, notes, onParts }: TicksProps): VNode {
  const { resets } = useTexts().staff;
  return (
    <fieldset class={`bare ticks ${notes ? '' : 'row'}`}>
      <legend>{label}</legend>
      {PARTS.map((part) => (
        <label class="check">
          <input
            type="checkbox"
            checked={parts.includes(part)}
            onChange={() => onParts(PARTS.filter((own) => parts.includes(own) !== (own === part)))}
          />
          <span>
            {resets.parts[part]} <span class="aside soft">{parts.includes(part) && notes?.[part]}</span>
          </span>
        </label>
      ))}
    </fieldset>
  );
}

/** Asks only the services that keep this part, so that another's outage does not stand in its way. */
async function lossOf(session: Session, t: Texts, money: Money, user: string, part: ResetPart): Promise<string> {
  const { losses } = t.staff.resets;
  const get = <T,>(rest: string): Promise<T> => session.client.get<T>(session.playerPath(rest, user));
  switch (part) {
    case 'money': {
      const wallet = await get<Record<'coins' | 'gems', number>>('wallet');
      return losses.money(
        `${t.number(wallet.coins)} ${money.word('coins')}, ${t.number(wallet.gems)} ${money.word('gems')}`,
      );
    }
    case 'bag': {
      const [bag, stall, jobs, { equipment }] = await Promise.all([
        get<{ total: number }>('inventory/bag?limit=1'),
        get<{ total: number }>('inventory/stall?limit=1'),
        session.client.all(session.playerPath('crafting/jobs', user)),
        get<Profile>('profile'),
      ]);
      return losses.bag(bag.total, Object.keys(equipment).length, jobs.length, stall.total);
    }
    case 'level': {
      const { level, xp } = await get<Profile>('profile');
      return losses.level(level, t.number(xp));
    }
    case 'rating': {
      const { rating, wins, losses: lost, draws } = await get<match.DuelistRecord>('match/duelist');
      return losses.rating(t.number(rating), wins, lost, draws);
    }
    case 'quests':
      return losses.quests;
  }
}

export function Resetting({ user, onDone, onClose }: Sanction): VNode {
  const t = useTexts();
  const texts = t.staff.resets;
  const session = useSession();
  const money = useMoney();
  const name = useName(user);
  const [parts, setParts] = useState(PARTS);
  const { data: losses, problem } = useReading<Losses>(
    async () =>
      Object.fromEntries(
        await Promise.all(parts.map(async (part) => [part, await lossOf(session, t, money, user, part)])),
      ),
    user,
    `${parts.join()} ${session.changes}`,
  );
  return (
    <Confirm
      title={texts.question(name)}
      verb={texts.confirm}
      disabled={parts.length === 0 || !parts.every((part) => losses?.[part])}
      reasonNote={t.staff.reasonNote}
      onClose={onClose}
      act={async (post, reason) => {
        await post(session.playerPath('resets', user), { parts, reason });
        onDone(texts.done(name, parts.map((part) => texts.parts[part]).join(', ')));
      }}
    >
      <PartTicks label={texts.loses} parts={parts} notes={losses ?? {}} onParts={setParts} />
      <Alert problem={problem} />
      <p class="findings">{texts.warning}</p>
    </Confirm>
  );
}
