import type { combat, REFUSALS } from '@fragua/contracts';
import type { ReplyOf } from '@fragua/kernel';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { z } from 'zod';
import { asProblem } from '../api/client';
import { serverNow } from '../api/clock';
import { plain } from '../chat/marks';
import { Lots, Prize } from '../goods/goods';
import { type Labelled, labelled } from '../goods/labels';
import { useReading } from '../parts/asking';
import { Avatar } from '../parts/avatar';
import { timeSpan } from '../parts/duration';
import { Gauge } from '../parts/gauge';
import { Icon } from '../parts/icon';
import { Screen, State } from '../parts/screen';
import { useTicks } from '../parts/time';
import { TimeLeft } from '../parts/time-left';
import { Written } from '../parts/written';
import { useName } from '../session/people';
import { type Session, useSession } from '../session/session';
import { useTexts } from '../texts';
import { Attack } from './attack';

const LEADERS = 10;
/** Others' attacks bring no notice, as a busy raid has many a second. */
const REREAD_MS = 4000;

interface Leader {
  readonly user: string | null;
  readonly damage: number;
}

type Standing = ReplyOf<typeof combat.raid> & { readonly damage: readonly Leader[] };
type Upcoming = z.infer<typeof REFUSALS.no_raid>['next'];
type Seen = Labelled<{ raid?: Standing; own?: combat.RaidPart; upcoming: Upcoming; at: number }>;

async function readRaid(session: Session): Promise<Seen> {
  const { client, guildPath, playerPath } = session;
  try {
    const [raid, fought] = await Promise.all([
      client.get<Standing>(guildPath('raid'), { limit: LEADERS }),
      client.get<ReplyOf<typeof combat.raidsFought>>(playerPath('combat/raids-fought'), { limit: 1 }),
    ]);
    const own = fought.rows.find(({ number }) => number === raid.number);
    return await labelled(session, { raid, own, upcoming: raid.upcoming, at: serverNow() });
  } catch (error) {
    const { code, details } = asProblem(error);
    if (code !== 'no_raid') throw error;
    return labelled(session, { upcoming: details['next'] as Upcoming, at: serverNow() });
  }
}

export function Raid({ onCommand }: { onCommand(id: string): void }): VNode {
  const t = useTexts();
  const session = useSession();
  const [isRunning, setRunning] = useState(false);
  const ticks = useTicks(isRunning ? REREAD_MS : undefined);
  const reading = useReading(() => readRaid(session), 'raid', `${session.changes} ${ticks}`);
  const { data } = reading;
  const { raid, own, upcoming } = data ?? {};
  if (isRunning !== (raid?.status === 'running')) setRunning(!isRunning);
  return (
    <Screen title={t.rooms.raid}>
      <State of={reading} empty={!raid && t.raid.none} />
      {data && upcoming && !isRunning && (
        <p class="card">
          <TimeLeft
            until={data.at + upcoming.seconds * 1000}
            words={(left) => t.raid.upcoming(plain(upcoming.name), left)}
          />
        </p>
      )}
      {data && raid && (
        <div class="pair">
          <div class="stack">
            <Boss raid={raid}>
              <Attack raid={raid} onCommand={onCommand} />
            </Boss>
            <section class="card" aria-label={t.raid.spoils}>
              <h3>{t.raid.spoils}</h3>
              <dl class="sums plain prizes">
                {raid.status !== 'lost' && raid.pool.length > 0 && (
                  <div>
                    <dt>{t.raid.pool}</dt>
                    <dd>
                      <Lots goods={raid.pool} labelOf={data.labelOf} />
                    </dd>
                  </div>
                )}
                {raid.status !== 'lost' &&
                  (raid.reward.goods.length > 0 || raid.reward.title !== null || raid.reward.role !== null) && (
                    <div>
                      <dt>{t.raid.reward(t.number(raid.minDamage))}</dt>
                      <dd>
                        <Prize prize={raid.reward} labelOf={data.labelOf} />
                      </dd>
                    </div>
                  )}
                <div>
                  <dt>{t.raid.ownDamage}</dt>
                  <dd>{t.number(own?.damage ?? 0)}</dd>
                </div>
                {own?.paid && (
                  <div>
                    <dt>{t.raid.paid}</dt>
                    <dd>
                      <Prize prize={own.paid} labelOf={data.labelOf} />
                    </dd>
                  </div>
                )}
              </dl>
            </section>
          </div>
          <section class="card" aria-label={t.raid.leaders}>
            <h3>
              {t.raid.leaders} <span>{t.raid.attackers(t.number(raid.attackers))}</span>
            </h3>
            {raid.damage.length === 0 && <p class="soft">{t.raid.nobody}</p>}
            <ol class="leaders">
              {raid.damage.map((leader) => (
                <LeaderRow {...leader} most={raid.damage[0]?.damage ?? 1} />
              ))}
            </ol>
          </section>
        </div>
      )}
    </Screen>
  );
}

function Boss({ raid, children }: { readonly raid: Standing; readonly children: VNode }): VNode {
  const t = useTexts();
  const { mob, status, hp, maxHp, endsAt, rounds, cooldown } = raid;
  const [broken, setBroken] = useState(false);
  const image = !broken && mob.image?.startsWith('https://') && mob.image;
  return (
    <section class={`card stack boss ${status}`} aria-label={plain(raid.raid.name)}>
      <div class="identity">
        <span class="boss-face">
          {image ? <img src={image} alt="" onError={() => setBroken(true)} /> : <Icon name="raid" />}
        </span>
        <div>
          <h2>
            <Written text={raid.raid.name} />
          </h2>
          <span class={`tag ${status === 'running' ? 'gold' : status}`}>
            {status === 'running' ? <TimeLeft until={endsAt} words={t.goods.endsIn} /> : t.raid.ended[status]}
          </span>
        </div>
      </div>
      <Gauge
        tone="health"
        label={plain(mob.name)}
        value={hp}
        max={maxHp}
        figure={`${t.number(hp)} / ${t.number(maxHp)}`}
      />
      {status === 'running' && (
        <p class="soft">{t.raid.pace(t.number(rounds), cooldown > 0 && timeSpan(cooldown * 1000))}</p>
      )}
      {children}
    </section>
  );
}

function LeaderRow({ user, damage, most }: Leader & { readonly most: number }): VNode {
  const t = useTexts();
  const name = useName(user ?? '') || t.someone;
  const isOwn = user === useSession().user;
  return (
    <li class={isOwn ? 'own' : ''}>
      <Avatar name={name} />
      <Gauge tone="work" label={isOwn ? t.raid.you(name) : name} value={damage} max={most} figure={t.number(damage)} />
    </li>
  );
}
