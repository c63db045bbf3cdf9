import type { progress } from '@fragua/contracts';
import type { ReplyOf } from '@fragua/kernel';
import type { VNode } from 'preact';
import { useLabelledPages } from '../goods/labels';
import { useReading } from '../parts/asking';
import { Outcome, Screen, State, useOrder } from '../parts/screen';
import { useTicks } from '../parts/time';
import { TimeLeft } from '../parts/time-left';
import { useSession } from '../session/session';
import { useTexts } from '../texts';
import { type Commanding, Pursuit } from './pursuit';

const PER_PAGE = 24;
/** A deed is counted a moment after it is done, and a new day brings new quests, with no notice of either. */
const REREAD_MS = 15_000;

type Title = ReplyOf<typeof progress.titles>['rows'][number];

export function Quests({ place: [part], onCommand }: Commanding & { readonly place: readonly string[] }): VNode {
  const t = useTexts();
  const current = part === 'achievements' ? part : 'open';
  return (
    <Screen title={t.rooms.quests} tabs={{ room: 'quests', current, names: t.quests.tabs }}>
      {current === 'open' ? <QuestLog onCommand={onCommand} /> : <Achievements onCommand={onCommand} />}
    </Screen>
  );
}

function QuestLog({ onCommand }: Commanding): VNode {
  const t = useTexts();
  const path = useSession().playerPath('progress/quest-log');
  const log = useLabelledPages<ReplyOf<typeof progress.questLog>>(path, {}, PER_PAGE, useTicks(REREAD_MS));
  const { data } = log;
  return (
    <>
      {data && data.total > 0 && (
        <p class="soft">{t.quests.count(t.number(data.total - data.done), t.number(data.done))}</p>
      )}
      <State of={log} empty={data?.total === 0 && t.quests.none} />
      <ul class="tiles wide">
        {data?.rows.map((quest) => (
          <Pursuit key={quest.key} pursuit={quest} labelOf={data.labelOf} onCommand={onCommand}>
            <span class={`tag ${quest.type === 'story' ? 'gold' : ''}`}>{t.quests.types[quest.type]}</span>
            {!quest.done && quest.endsAt !== null && (
              <span class="tag">
                <TimeLeft until={quest.endsAt} words={t.goods.endsIn} />
              </span>
            )}
          </Pursuit>
        ))}
      </ul>
      {log.turner}
    </>
  );
}

function Achievements({ onCommand }: Commanding): VNode {
  const t = useTexts();
  const path = useSession().playerPath('progress/achievement-log');
  const log = useLabelledPages<ReplyOf<typeof progress.achievementLog>>(path, {}, PER_PAGE, useTicks(REREAD_MS));
  const { data } = log;
  return (
    <>
      <div class="row spread">
        {data && data.total + data.hidden > 0 && (
          <p class="soft">
            {t.quests.earned(t.number(data.done), t.number(data.total + data.hidden))} ·{' '}
            {t.quests.points(t.number(data.points))}
            {data.hidden > 0 && ` · ${t.quests.hidden(t.number(data.hidden))}`}
          </p>
        )}
        <Titles />
      </div>
      <State of={log} empty={data?.total === 0 && t.quests.noAchievements} />
      <ul class="tiles wide">
        {data?.rows.map((achievement) => (
          <Pursuit key={achievement.key} pursuit={achievement} labelOf={data.labelOf} onCommand={onCommand}>
            <span class="tag gold">{t.quests.points(t.number(achievement.points))}</span>
          </Pursuit>
        ))}
      </ul>
      {log.turner}
    </>
  );
}

function Titles(): VNode | null {
  const t = useTexts();
  const { client, playerPath, changes } = useSession();
  const order = useOrder();
  const { data: titles = [] } = useReading(() => client.all<Title>(playerPath('progress/titles')), 'titles', changes);
  const wear = (title: string | null): void =>
    order.run(async () => {
      await client.post(playerPath('progress/wear-title'), { title });
      return title === null ? t.quests.wearingNone : t.quests.wearing(title);
    });
  if (titles.length === 0) return null;
  return (
    <div class="row" role="group" aria-label={t.quests.titles}>
      <span class="soft">{t.quests.titles}</span>
      {titles.map(({ title, worn }) => (
        <button key={title} class="button chip" aria-pressed={worn} onClick={() => wear(worn ? null : title)}>
          {title}
        </button>
      ))}
      <Outcome of={order} />
    </div>
  );
}
