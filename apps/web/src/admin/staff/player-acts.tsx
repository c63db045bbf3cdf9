import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Problem } from '../../api/client';
import { useOrdering } from '../../parts/ordering';
import { may, useSession } from '../../session/session';
import { hrefOf } from '../../shell/place';
import { useTexts } from '../../texts';
import { Blocking } from './blocks';
import { Done, Progress, Reason, Segments } from './controls';
import { PersonChip, PersonSearch, Who } from './people';
import { Resetting } from './resetting';
import { amountsOf, Goods, GoodsLine, type Lot, readGoods } from './typed';

const MAX_PLAYERS = 25;
const WAYS = ['grants', 'removals'] as const;

interface Outcome {
  readonly player: string;
  readonly goods?: readonly Lot[];
  readonly code?: string;
}

function Granting({ user }: { readonly user: string }): VNode {
  const t = useTexts();
  const texts = t.staff.grants;
  const session = useSession();
  const ordering = useOrdering();
  const [way, setWay] = useState<(typeof WAYS)[number]>('grants');
  const [players, setPlayers] = useState([user]);
  const [goods, setGoods] = useState('');
  const [reason, setReason] = useState('');
  const [last, setLast] = useState<{ way: typeof way; rows: Outcome[] }>();
  const refusals: Partial<Record<string, string>> = texts.refusals;

  const termsOf = (lots: readonly Lot[]): object => {
    if (way === 'grants') return amountsOf(t, lots);
    const [lot, another] = lots;
    if (!lot || another || lot.asset === 'xp') throw new Problem(422, 'invalid_argument', texts.oneThing);
    return { asset: lot.asset, amount: lot.quantity };
  };
  const onSubmit = (event: Event): void => {
    event.preventDefault();
    ordering.run(async () => {
      setLast(undefined);
      const body = { ...termsOf(await readGoods(session, goods)), players, reason: reason.trim() || undefined };
      const { rows } = await ordering.post<{ rows: Outcome[] }>(session.guildPath(way), body);
      setLast({ way, rows });
      if (!rows.some((row) => row.goods)) return;
      setGoods('');
      setReason('');
    });
  };
  return (
    <form class="card stack" aria-label={texts.title} onSubmit={onSubmit}>
      <h3>{texts.title}</h3>
      <Segments label={texts.title} options={WAYS} value={way} nameOf={(own) => texts.ways[own]} onValue={setWay} />
      <div class="row">
        {players.map((own) => (
          <PersonChip key={own} user={own} onDrop={() => setPlayers(players.filter((other) => other !== own))} />
        ))}
      </div>
      {players.length < MAX_PLAYERS ? (
        <PersonSearch label={texts.add} taken={players} onPick={(picked) => setPlayers([...players, picked])} />
      ) : (
        <p class="soft">{texts.most(MAX_PLAYERS)}</p>
      )}
      <GoodsLine
        required
        label={texts.what}
        note={way === 'removals' ? texts.removalNote : undefined}
        value={goods}
        onValue={setGoods}
      />
      <Reason value={reason} onValue={setReason} />
      <button
        class={`button ${way === 'grants' ? 'primary' : 'danger'}`}
        disabled={players.length === 0}
        aria-disabled={ordering.busy}
      >
        {texts.send[way](players.length)}
      </button>
      <Progress ordering={ordering} />
      <div class="stack" role="status">
        {last?.rows.map(({ player, goods: moved, code = '' }) => (
          <p class={moved ? 'done' : 'alert'}>
            <Who user={player} /> {moved ? texts.moved[last.way] : (refusals[code] ?? texts.refused(code))}{' '}
            {moved && <Goods lots={moved} />}
          </p>
        ))}
      </div>
    </form>
  );
}

/** What staff can do to the player whose desk is open, as far as the token's rights go. */
export function PlayerActs({ user }: { readonly user: string }): VNode | null {
  const { staff } = useTexts();
  const { grant } = useSession();
  const [open, setOpen] = useState<{ Act: typeof Blocking }>();
  const [said, setSaid] = useState<string>();
  if (!may(grant, 'either')) return null;
  const opener = (label: string, Act: typeof Blocking): VNode => (
    <button
      class="button danger"
      onClick={() => {
        setSaid(undefined);
        setOpen({ Act });
      }}
    >
      {label}…
    </button>
  );
  return (
    <div class="stack staff">
      <div class="row">
        <a class="button" href={hrefOf('admin', 'log', user)}>
          {staff.log.ofPlayer}
        </a>
        {may(grant, 'money') && [opener(staff.blocks.block, Blocking), opener(staff.resets.reset, Resetting)]}
      </div>
      <Done text={said} />
      {may(grant, 'money') && <Granting user={user} />}
      {open && <open.Act user={user} onDone={setSaid} onClose={() => setOpen(undefined)} />}
    </div>
  );
}
