import type { OptionalTopic, progress, Verb } from '@fragua/contracts';
import type { ComponentChildren, VNode } from 'preact';
import { useContext } from 'preact/hooks';
import { Prize } from '../goods/goods';
import type { LabelOf } from '../goods/labels';
import { Icon } from '../parts/icon';
import { Written } from '../parts/written';
import { CommunityContext, useMoney } from '../session/community';
import { go } from '../shell/place';
import { useTexts } from '../texts';
import { useTargetName } from './targets';

export interface Commanding {
  onCommand(id: string, rest?: string): void;
}

/** Where a goal is furthered: a place on the page, or a command that spends nothing. */
interface Way {
  readonly topic?: OptionalTopic;
  readonly place?: readonly string[];
  readonly command?: string;
}

const FIGHT: Way = { topic: 'fights', command: 'areas' };
const BAG: Way = { place: ['character'] };
const WAYS: Readonly<Record<Verb, Way>> = {
  defeat: FIGHT,
  clear: FIGHT,
  earn: FIGHT,
  level: FIGHT,
  gather: { topic: 'gathering', command: 'areas' },
  craft: { topic: 'workshop', command: 'recipe' },
  smelt: { topic: 'workshop', command: 'recipe' },
  mutate: { topic: 'workshop', command: 'mutate' },
  buy: { topic: 'shop', place: ['shop'] },
  sell: { topic: 'shop', place: ['shop', 'sell'] },
  open: BAG,
  use: BAG,
  equip: BAG,
  daily: { command: 'daily' },
  duel_win: { topic: 'duels', place: ['duel'] },
  raid: { topic: 'raids', place: ['raid'] },
};

function Goal({ goal, onCommand }: Commanding & { readonly goal: progress.GoalProgress }): VNode {
  const t = useTexts();
  const { do: verb, count, progress: reached } = goal;
  const words = t.quests.goals[verb](useTargetName(goal), t.number(count), useMoney().word('coins'));
  const { topic, place = [], command } = WAYS[verb];
  const isOff = useContext(CommunityContext)?.disabledTopics.some((each) => each === topic);
  return (
    <li class="goal">
      <div class={`gauge ${reached >= count ? 'met' : 'xp'}`}>
        <span>
          <Written text={words} />
        </span>{' '}
        <span class="gauge-figure">
          {t.number(reached)} / {t.number(count)}
        </span>
        <span class="track" style={{ '--share': String(reached / count) }} />
      </div>
      {reached < count && !isOff && (
        <button
          class="icon-button"
          aria-label={`${t.quests.go}: ${words}`}
          title={t.quests.go}
          onClick={() => (command ? onCommand(command) : go(...place))}
        >
          <Icon name="next" />
        </button>
      )}
    </li>
  );
}

interface Props extends Commanding {
  readonly pursuit: progress.Pursuit;
  readonly labelOf: LabelOf;
  /** Its tags. */
  readonly children: ComponentChildren;
}

/** A quest or an achievement. */
export function Pursuit({ pursuit, labelOf, children, onCommand }: Props): VNode {
  const t = useTexts();
  const { name, description, done, goals, rewards } = pursuit;
  // A retired item is left out of the payment, so it is not promised.
  const prize = { ...rewards, goods: rewards.goods.filter(({ asset }) => done || !labelOf(asset).retired) };
  return (
    <li class={`card pursuit ${done ? 'achieved' : ''}`}>
      <div class="row tags">
        {done && <span class="tag won">✓ {t.quests.done}</span>}
        {children}
      </div>
      <h3>
        <Written text={name} />
      </h3>
      {description && (
        <p class="soft">
          <Written text={description} />
        </p>
      )}
      {!done && (
        <ul>
          {goals.map((goal) => (
            <Goal goal={goal} onCommand={onCommand} />
          ))}
        </ul>
      )}
      {(prize.goods.length > 0 || prize.title !== null || prize.role !== null) && (
        <p class="reward">
          <span class="soft">{done ? t.quests.paid : t.quests.reward}</span> <Prize prize={prize} labelOf={labelOf} />
        </p>
      )}
    </li>
  );
}
