import type { progress } from '@fragua/contracts';
import type { ResetPart } from '@fragua/kernel';
import type { VNode } from 'preact';
import { useId, useState } from 'preact/hooks';
import { asProblem, newKey, Problem } from '../../api/client';
import { serverNow } from '../../api/clock';
import { Alert } from '../../parts/alert';
import { useDeed } from '../../parts/asking';
import { useSession } from '../../session/session';
import { useTexts } from '../../texts';
import { Confirm, Line, MAX_NAME, Segments } from './controls';
import { PartTicks } from './resetting';
import { BOARDS, type Prize, Prizes, Resets, useBoardName, useRoles } from './season-terms';
import { amountsOf, GoodsLine, type Range, readGoods, readTime, TimeLine } from './typed';
import { useDate, useZone } from './zone';

const ENDS = ['open', 'after', 'on'] as const;
const LENGTHS: Range = [60, 1000 * 86_400];
const MAX_PRIZES = 30;

interface TypedPrize extends Readonly<Record<'id' | 'place' | 'goods' | 'title' | 'role', string>> {
  readonly board: progress.Board;
}

interface Plan {
  readonly endAt: number | string | null;
  readonly prizes: readonly (Prize & { readonly amounts: object })[];
}

interface RowProps {
  readonly prize: TypedPrize;
  readonly number: number;
  readonly roles: ReturnType<typeof useRoles>;
  onChange(change: Partial<TypedPrize>): void;
  onDrop(): void;
}

function PrizeRow({ prize, number, roles, onChange, onDrop }: RowProps): VNode {
  const texts = useTexts().staff.seasons;
  const boardName = useBoardName();
  const id = useId();
  const bound = (field: 'place' | 'goods' | 'title' | 'role'): { value: string; onValue(value: string): void } => ({
    value: prize[field],
    onValue: (value) => onChange({ [field]: value }),
  });
  return (
    <fieldset class="prize stack">
      <legend>{texts.prize(number)}</legend>
      <div class="abreast">
        <div class="field">
          <label for={`${id}-board`}>{texts.board}</label>
          <select
            id={`${id}-board`}
            value={prize.board}
            onChange={({ currentTarget }) => onChange({ board: BOARDS[currentTarget.selectedIndex] })}
          >
            {BOARDS.map((board) => (
              <option value={board}>{boardName(board)}</option>
            ))}
          </select>
        </div>
        <Line
          {...bound('place')}
          required
          label={texts.place}
          inputMode="numeric"
          pattern="[1-9][0-9]?|100"
          title={texts.placeRule}
        />
      </div>
      <GoodsLine {...bound('goods')} label={texts.goods} />
      <div class="abreast">
        <Line {...bound('title')} label={texts.title} maxLength={MAX_NAME} />
        {roles.length === 0 ? (
          <Line {...bound('role')} label={texts.roleId} inputMode="numeric" pattern="[0-9]{1,20}" />
        ) : (
          <div class="field">
            <label for={`${id}-role`}>{texts.role}</label>
            <select
              id={`${id}-role`}
              value={prize.role}
              onChange={({ currentTarget }) => onChange({ role: currentTarget.value })}
            >
              <option value="">{texts.noRole}</option>
              {roles.map((role) => !role.managed && <option value={role.id}>{role.name}</option>)}
            </select>
          </div>
        )}
      </div>
      <button type="button" class="button quiet" onClick={onDrop}>
        {texts.dropPrize(number)}
      </button>
    </fieldset>
  );
}

/** A season's terms cannot be changed, so they are read back before it starts. */
export function SeasonPlan({ onStarted }: { onStarted(): void }): VNode {
  const t = useTexts();
  const texts = t.staff.seasons;
  const session = useSession();
  const [date, zone, roles, deed] = [useDate(), useZone(), useRoles(), useDeed()];
  const [draft, setDraft] = useState({ name: '', length: '', day: '', time: '' });
  const [end, setEnd] = useState<(typeof ENDS)[number]>('after');
  const [resets, setResets] = useState<ResetPart[]>([]);
  const [prizes, setPrizes] = useState<readonly TypedPrize[]>([]);
  const [plan, setPlan] = useState<Plan>();
  const bound = (field: keyof typeof draft): { value: string; onValue(value: string): void } => ({
    value: draft[field],
    onValue: (value) => setDraft((last) => ({ ...last, [field]: value })),
  });

  async function readPrize(typed: TypedPrize, index: number): Promise<Plan['prizes'][number]> {
    const { board, place } = typed;
    const fault = (why: string): Problem => new Problem(422, 'invalid_input', `${texts.prize(index + 1)}: ${why}`);
    if (prizes.findIndex((other) => other.board === board && other.place === place) < index)
      throw fault(texts.samePlace);
    const [title, role] = [typed.title.trim() || null, typed.role || null];
    if (typed.goods.trim() === '' && !title && !role) throw fault(texts.emptyPrize);
    try {
      const goods = typed.goods.trim() === '' ? [] : await readGoods(session, typed.goods);
      return { board, place: Number(place), rewards: { goods, title, role }, amounts: amountsOf(t, goods) };
    } catch (error) {
      throw asProblem(error).passing ? error : fault(asProblem(error).message);
    }
  }
  async function readEnd(): Promise<Plan['endAt']> {
    if (end === 'after') return Math.round(serverNow()) + 1000 * (await readTime(session, t, draft.length, LENGTHS));
    return end === 'open' ? null : [draft.day, draft.time].filter(Boolean).join('T');
  }
  const onSubmit = (event: Event): void => {
    event.preventDefault();
    deed.run(async () => setPlan({ endAt: await readEnd(), prizes: await Promise.all(prizes.map(readPrize)) }));
  };
  const addPrize = (): void => {
    const { board = 'xp', place = '0' } = prizes.at(-1) ?? {};
    setPrizes([
      ...prizes,
      { id: newKey(), board, place: String(Number(place) + 1 || 1), goods: '', title: '', role: '' },
    ]);
  };
  /** A written date is already on the guild's clocks. */
  const endText = (endAt: number | string): string =>
    typeof endAt === 'number'
      ? date(endAt)
      : new Date(`${draft.day}T${draft.time || '23:59'}Z`).toLocaleString(t.language, {
          dateStyle: 'medium',
          timeStyle: 'short',
          timeZone: 'UTC',
        });

  return (
    <>
      <form class="card stack" aria-label={texts.newOne} onSubmit={onSubmit}>
        <h3>{texts.newOne}</h3>
        <Line {...bound('name')} required label={texts.name} maxLength={MAX_NAME} pattern=".*\S.*" />
        <Segments label={texts.end} options={ENDS} value={end} nameOf={(own) => texts.ends[own]} onValue={setEnd} />
        {end === 'after' && <TimeLine {...bound('length')} required label={t.staff.length} range={LENGTHS} />}
        {end === 'on' && (
          <div class="abreast">
            <Line {...bound('day')} required type="date" label={texts.lastDay} note={t.staff.inZone(zone)} />
            <Line {...bound('time')} type="time" label={texts.time} note={texts.timeNote} />
          </div>
        )}
        <PartTicks label={texts.resets} parts={resets} onParts={setResets} />
        {prizes.map((prize, index) => (
          <PrizeRow
            key={prize.id}
            prize={prize}
            number={index + 1}
            roles={roles}
            onChange={(change) =>
              setPrizes((last) => last.map((own) => (own.id === prize.id ? { ...own, ...change } : own)))
            }
            onDrop={() => setPrizes(prizes.filter((own) => own !== prize))}
          />
        ))}
        <Alert problem={deed.problem} />
        <div class="row">
          <button type="button" class="button" disabled={prizes.length >= MAX_PRIZES} onClick={addPrize}>
            {texts.addPrize}
          </button>
          <button class="button primary" aria-disabled={deed.busy}>
            {texts.review}
          </button>
        </div>
      </form>
      {plan && (
        <Confirm
          title={texts.startQuestion(draft.name.trim())}
          verb={texts.start}
          tone="primary"
          reasonNote={t.staff.reasonNote}
          onClose={() => setPlan(undefined)}
          act={async (post, reason) => {
            const written = plan.prizes.map(({ board, place, amounts, rewards: { title, role } }) => ({
              board,
              place,
              rewards: { ...amounts, title, role_id: role },
            }));
            const terms = { name: draft.name.trim(), endAt: plan.endAt, resets, prizes: written, reason };
            await post(session.guildPath('seasons'), terms);
            onStarted();
          }}
        >
          <p>
            {plan.endAt === null ? texts.openEnded : texts.endsAt(endText(plan.endAt))} {texts.fixed}
          </p>
          <Resets parts={resets} />
          <Prizes prizes={plan.prizes} />
        </Confirm>
      )}
    </>
  );
}
