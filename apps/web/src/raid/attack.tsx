import type { combat } from '@fragua/contracts';
import type { ReplyOf } from '@fragua/kernel';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { serverNow } from '../api/clock';
import { Alert } from '../parts/alert';
import { useReading } from '../parts/asking';
import { timeSpan } from '../parts/duration';
import { Gauge } from '../parts/gauge';
import { Icon } from '../parts/icon';
import { useOrdering } from '../parts/ordering';
import { useTicks } from '../parts/time';
import { useSession } from '../session/session';
import { useTexts } from '../texts';

/** HP comes back with time. */
const REREAD_MS = 15_000;

interface Readiness {
  readonly profile: combat.Profile;
  readonly readyAt: number;
}

/** The player's own part: their HP, the button, and what came of their last attack. */
export function Attack({ raid, onCommand }: { readonly raid: combat.RaidView; onCommand(id: string): void }): VNode {
  const t = useTexts();
  const { client, playerPath, changes } = useSession();
  const ordering = useOrdering();
  const [last, setLast] = useState<combat.RaidReport & { readyAt: number }>();
  const read = async (): Promise<Readiness> => {
    const [profile, waits] = await Promise.all([
      client.get<combat.Profile>(playerPath('profile')),
      client.get<ReplyOf<typeof combat.waits>>(playerPath('combat/waits'), { limit: 500 }),
    ]);
    const wait = waits.rows.find(({ kind }) => kind === 'raid');
    return { profile, readyAt: wait ? serverNow() + wait.seconds * 1000 : 0 };
  };
  const { data } = useReading(read, 'readiness', `${changes} ${useTicks(REREAD_MS)}`);
  const report = last?.number === raid.number ? last : undefined;
  const left = Math.max(data?.readyAt ?? 0, report?.readyAt ?? 0) - serverNow();
  useTicks(left > 0 ? 1000 : undefined);
  const attack = async (): Promise<void> => {
    const made = await ordering.post<combat.RaidReport>(playerPath('combat/attack-raid'), { number: raid.number });
    setLast({ ...made, readyAt: made.cooldown > 0 ? serverNow() + made.cooldown * 1000 : 0 });
  };
  const profile = data?.profile;
  return (
    <>
      {raid.status === 'running' && profile && (
        <>
          <Gauge
            tone="health"
            label={t.raid.ownHealth}
            value={profile.hp}
            max={profile.maxHp}
            figure={`${t.number(profile.hp)} / ${t.number(profile.maxHp)}`}
          />
          {profile.fight ? (
            <button class="button" onClick={() => onCommand('fight')}>
              {t.raid.inFight}
            </button>
          ) : (
            <button
              class="button primary strike"
              disabled={left > 0}
              aria-disabled={ordering.busy}
              onClick={() => ordering.run(attack)}
            >
              <Icon name="attack" />
              {left > 0 ? t.raid.again(timeSpan(left)) : t.raid.attack}
            </button>
          )}
        </>
      )}
      <div role="status" class="report">
        {report && (
          <p class={report.stop === 'lost' ? 'alert' : 'done'}>
            {t.raid.report(t.number(report.damage), t.number(report.taken))} {t.raid.stops[report.stop]}
          </p>
        )}
        <Alert problem={ordering.problem} />
      </div>
    </>
  );
}
