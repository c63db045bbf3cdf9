import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { asProblem } from '../api/client';
import { Alert } from '../parts/alert';
import { useReading } from '../parts/asking';
import { Avatar } from '../parts/avatar';
import { Gauge } from '../parts/gauge';
import { Icon, type IconName } from '../parts/icon';
import { useTicks } from '../parts/time';
import { useIsOff, useMoney } from '../session/community';
import { useName } from '../session/people';
import { useSession } from '../session/session';
import { useTexts } from '../texts';
import { BagList, GearList, JobList } from './belongings';
import { type Holdings, type Profile, readHoldings } from './holdings';

/** HP comes back with time, and staff may grant or remove, with no notice of either. */
const REREAD_MS = 15_000;

interface Props {
  readonly user: string;
  /** Left out, it is someone else's character, to be looked at only. */
  onCommand?(id: string, rest?: string): void;
}

export function Character({ user, onCommand }: Props): VNode {
  const t = useTexts();
  const session = useSession();
  const name = useName(user);
  const money = useMoney();
  const [noDuels, noWorkshop] = [useIsOff('duels'), useIsOff('workshop')];
  const last = useRef<Holdings | undefined>(undefined);
  const { data } = useReading(
    () => readHoldings(session, user, last.current),
    user,
    `${session.changes} ${useTicks(REREAD_MS)}`,
  );
  last.current = data;
  if (!data) return <p class="soft">{t.loading}</p>;
  const { profile, wallet, bag, jobs, failure, labelOf } = data;
  return (
    <div class="character">
      <Alert problem={failure === undefined ? undefined : asProblem(failure)} onRetry={session.changed} />
      <div class="card stack">
        <div class="identity">
          <Avatar name={name} />
          <div>
            <h2>{name}</h2>
            {profile && <span class="soft">{t.character.level(profile.level)}</span>}
            {profile && profile.rating !== null && !noDuels && (
              <div class="soft">{t.character.rating(profile.rating)}</div>
            )}
          </div>
          {wallet && (
            <dl class="purse">
              <Figure icon="coins" emoji={money.emoji('coins')} label={money.title('coins')} value={wallet.coins} />
              <Figure icon="gems" emoji={money.emoji('gems')} label={money.title('gems')} value={wallet.gems} />
            </dl>
          )}
        </div>
        {profile && <Vitals profile={profile} />}
      </div>
      {profile && <GearList equipment={profile.equipment} labelOf={labelOf} onCommand={onCommand} />}
      {jobs && (jobs.length > 0 || !noWorkshop) && <JobList jobs={jobs} labelOf={labelOf} onCommand={onCommand} />}
      {bag && <BagList bag={bag} labelOf={labelOf} onCommand={onCommand} />}
    </div>
  );
}

function Figure({
  icon,
  emoji,
  label,
  value,
}: {
  icon: IconName;
  emoji?: string;
  label: string;
  value: number;
}): VNode {
  return (
    <div title={label}>
      <dt>
        {emoji ?? <Icon name={icon} />} <span>{label}</span>
      </dt>
      <dd>{useTexts().number(value)}</dd>
    </div>
  );
}

function Vitals({ profile }: { readonly profile: Profile }): VNode {
  const t = useTexts();
  const { hp, maxHp, mana, maxMana, xp, levelXp, nextLevelXp, fight } = profile;
  const gauge = (tone: 'health' | 'mana' | 'xp', label: string, value: number, max: number): VNode => (
    <Gauge tone={tone} label={label} value={value} max={max} figure={`${t.number(value)} / ${t.number(max)}`} />
  );
  return (
    <>
      {gauge('health', t.stats.health, hp, maxHp)}
      {gauge('mana', t.stats.mana, mana, maxMana)}
      {gauge('xp', t.character.xp, xp - levelXp, nextLevelXp - levelXp)}
      <dl class="stats">
        {(['attack', 'defense', 'speed'] as const).map((stat) => (
          <Figure key={stat} icon={stat} label={t.stats[stat]} value={profile[stat]} />
        ))}
      </dl>
      {fight && (
        <div class="fighting">
          {gauge('health', t.character.fighting(fight.mob.name), fight.mob.hp, fight.mob.maxHp)}
        </div>
      )}
    </>
  );
}
