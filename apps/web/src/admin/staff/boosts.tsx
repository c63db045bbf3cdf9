import type { Boosted, combat, Multipliers } from '@fragua/contracts';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Problem } from '../../api/client';
import { plain } from '../../chat/marks';
import { Alert } from '../../parts/alert';
import { useReading } from '../../parts/asking';
import { usePages } from '../../parts/pages';
import { useOrdering } from '../../parts/ordering';
import { useMoney } from '../../session/community';
import { useSession } from '../../session/session';
import { hrefOf } from '../../shell/place';
import { useTexts } from '../../texts';
import { Confirm, DeskHead, Done, Line, MAX_NAME, Progress } from './controls';
import { type Range, readTime, TimeLine } from './typed';
import { useDate } from './zone';

const PER_PAGE = 20;
const BOOSTED: readonly Boosted[] = ['xp', 'coins', 'drops'];
const LENGTHS: Range = [60, 365 * 86_400];
const MAX_MULTIPLIER = 100;
const BLANK = { xp: '', coins: '', drops: '', time: '', name: '' };

/** `2`, `x2`, `2x` or `1,5`, and 1 for nothing. Not `1.000`, which is a thousand to some. */
function multiplierIn(typed: string): number | undefined {
  const digits = /^[x×*]?\s*(\d+(?:[.,]\d\d?)?)\s*[x×]?$/i.exec(typed.trim() || '1')?.[1];
  const value = Number(digits?.replace(',', '.'));
  return value >= 1 && value <= MAX_MULTIPLIER ? value : undefined;
}

function useBoostWords(): { nameOf(what: Boosted): string; raised(multipliers: Multipliers): string } {
  const t = useTexts();
  const money = useMoney();
  const nameOf = (what: Boosted): string =>
    ({ xp: 'XP', coins: money.title('coins'), drops: t.staff.boosts.drops })[what];
  return {
    nameOf,
    raised: (multipliers) =>
      BOOSTED.flatMap((what) => (multipliers[what] > 1 ? `${nameOf(what)} ×${t.number(multipliers[what])}` : [])).join(
        ', ',
      ),
  };
}

function Starting(): VNode {
  const t = useTexts();
  const texts = t.staff.boosts;
  const session = useSession();
  const ordering = useOrdering();
  const { nameOf, raised } = useBoostWords();
  const [draft, setDraft] = useState(BLANK);
  const [said, setSaid] = useState<string>();
  const bound = (field: keyof typeof BLANK): { value: string; onValue(value: string): void } => ({
    value: draft[field],
    onValue: (value) => setDraft((last) => ({ ...last, [field]: value })),
  });
  const onSubmit = (event: Event): void => {
    event.preventDefault();
    ordering.run(async () => {
      setSaid(undefined);
      const [xp, coins, drops] = BOOSTED.map((what) => multiplierIn(draft[what]));
      if (!xp || !coins || !drops) throw new Problem(422, 'invalid_input', texts.badMultiplier);
      if (xp * coins * drops === 1) throw new Problem(422, 'invalid_input', texts.raisesNothing);
      const seconds = await readTime(session, t, draft.time, LENGTHS);
      const name = draft.name.trim() || raised({ xp, coins, drops }).slice(0, MAX_NAME);
      const path = session.guildPath('combat/start-boost');
      const made = await ordering.post<Multipliers & { inForce: Multipliers }>(path, {
        xp,
        coins,
        drops,
        seconds,
        name,
      });
      const isOutdone = BOOSTED.some((what) => made[what] > 1 && made.inForce[what] > made[what]);
      setSaid(`${texts.started(name)} ${isOutdone ? texts.outdone(raised(made.inForce)) : ''}`);
      setDraft(BLANK);
    });
  };
  return (
    <form class="card stack" aria-label={texts.startOne} onSubmit={onSubmit}>
      <h3>{texts.startOne}</h3>
      <div class="abreast thirds">
        {BOOSTED.map((what) => (
          <Line
            {...bound(what)}
            label={nameOf(what)}
            inputMode="decimal"
            maxLength={10}
            placeholder="×1"
            fault={/\d$/.test(draft[what]) && !multiplierIn(draft[what]) ? texts.badMultiplier : undefined}
          />
        ))}
      </div>
      <div class="abreast">
        <TimeLine {...bound('time')} required label={t.staff.length} range={LENGTHS} />
        <Line {...bound('name')} label={texts.name} maxLength={MAX_NAME} note={texts.nameNote} />
      </div>
      <Progress ordering={ordering} />
      <Done text={said} />
      <div class="row">
        <button class="button primary" aria-disabled={ordering.busy}>
          {texts.start}
        </button>
        <a class="button" href={hrefOf('admin', 'boosts', 'new')}>
          {texts.schedule}
        </a>
      </div>
    </form>
  );
}

export function Boosts(): VNode {
  const t = useTexts();
  const texts = t.staff.boosts;
  const { client, guildPath, guild, changes } = useSession();
  const date = useDate();
  const { nameOf, raised } = useBoostWords();
  const path = guildPath('boosts');
  const { data } = useReading(() => client.get<{ inForce: Multipliers }>(path, { limit: 1 }), guild, changes);
  const { rows, problem, turner } = usePages<combat.BoostView>(path, {}, PER_PAGE);
  const [ending, setEnding] = useState<combat.BoostView>();
  const whenOf = ({ on, startsAt, endsAt, weekdays }: combat.BoostView): string =>
    [
      !on && startsAt !== null && texts.from(date(startsAt)),
      endsAt === null ? texts.noEnd : t.staff.until(date(endsAt)),
      weekdays.map((day) => texts.weekdays[day]).join(', '),
    ]
      .filter(Boolean)
      .join(' · ');
  return (
    <>
      <DeskHead title={t.staff.desks.events} help={texts.help}>
        <dl class="totals thirds" aria-label={texts.inForce}>
          {BOOSTED.map((what) => (
            <div class={data && data.inForce[what] > 1 ? 'raised' : ''}>
              <dt>{nameOf(what)}</dt>
              <dd>{data ? `×${t.number(data.inForce[what])}` : '…'}</dd>
            </div>
          ))}
        </dl>
      </DeskHead>
      <section class="card" aria-label={texts.list}>
        <h3>{texts.list}</h3>
        <Alert problem={problem} />
        {rows?.length === 0 && <p class="soft">{texts.none}</p>}
        <ul class="lines">
          {rows?.map((boost) => (
            <li key={boost.key}>
              <div class="grow">
                <p>
                  <strong>{plain(boost.name)}</strong>{' '}
                  <span class={`tag ${boost.on ? 'won' : ''}`}>{boost.on ? texts.on : texts.coming}</span>
                </p>
                {boost.name !== raised(boost) && <p>{raised(boost)}</p>}
                <p class="soft">{whenOf(boost)}</p>
              </div>
              <div class="row">
                <a class="button" href={hrefOf('admin', 'boosts', 'entry', boost.key)}>
                  {texts.edit}
                </a>
                <button class="button danger" onClick={() => setEnding(boost)}>
                  {texts.end}…
                </button>
              </div>
            </li>
          ))}
        </ul>
        {turner}
      </section>
      <Starting />
      {ending && (
        <Confirm
          title={texts.endOne(plain(ending.name))}
          verb={texts.end}
          act={(post) => post(guildPath('combat/retire-boost'), { name: ending.key })}
          onClose={() => setEnding(undefined)}
        >
          <p>
            {texts.endDoes} {ending.weekdays.length > 0 && texts.forGood}
          </p>
        </Confirm>
      )}
    </>
  );
}
