import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Alert } from '../../parts/alert';
import { usePages } from '../../parts/pages';
import { useName } from '../../session/people';
import { useSession } from '../../session/session';
import { useTexts } from '../../texts';
import { Confirm, DeskHead, Done } from './controls';
import { PersonSearch, Who } from './people';
import { type Range, readTime, TimeLine } from './typed';
import { useDate } from './zone';

const PER_PAGE = 20;
const LENGTHS: Range = [1, 3650 * 86_400];

interface Block {
  /** Null for someone who has been erased. */
  readonly user: string | null;
  readonly by: string | null;
  readonly at: number;
  readonly until: number | null;
  readonly reason: string | null;
}

/** A dialog that does something to one person. */
export interface Sanction {
  readonly user: string;
  onDone(said: string): void;
  onClose(): void;
}

export function Blocking({ user, onDone, onClose }: Sanction): VNode {
  const t = useTexts();
  const texts = t.staff.blocks;
  const session = useSession();
  const name = useName(user);
  const date = useDate();
  const [time, setTime] = useState('');
  return (
    <Confirm
      title={texts.blockOne(name)}
      verb={texts.block}
      reasonNote={texts.reasonNote}
      onClose={onClose}
      act={async (post, reason) => {
        const seconds = time.trim() === '' ? undefined : await readTime(session, t, time, LENGTHS);
        const { until } = await post<Block>(session.playerPath('blocks', user), { seconds, reason });
        onDone(texts.blocked(name, until === null ? texts.noEnd : t.staff.until(date(until))));
      }}
    >
      <p>{texts.does}</p>
      <TimeLine label={t.staff.length} range={LENGTHS} note={texts.timeNote} value={time} onValue={setTime} />
    </Confirm>
  );
}

function Lifting({ user, onDone, onClose }: Sanction): VNode {
  const { staff } = useTexts();
  const { client, playerPath, changed } = useSession();
  const name = useName(user);
  return (
    <Confirm
      title={staff.blocks.liftOne(name)}
      verb={staff.blocks.lift}
      tone="primary"
      reasonNote={staff.reasonNote}
      onClose={onClose}
      act={async (_post, reason) => {
        const path = playerPath(`blocks${reason ? `?${new URLSearchParams({ reason })}` : ''}`, user);
        const { lifted } = await client.delete<{ lifted: boolean }>(path).finally(changed);
        onDone(lifted ? staff.blocks.lifted(name) : staff.blocks.wasFree(name));
      }}
    />
  );
}

export function Blocks(): VNode {
  const t = useTexts();
  const texts = t.staff.blocks;
  const { guildPath } = useSession();
  const date = useDate();
  const { rows, problem, turner } = usePages<Block>(guildPath('blocks'), {}, PER_PAGE);
  const [open, setOpen] = useState<{ user: string; Act: typeof Blocking }>();
  const [said, setSaid] = useState<string>();
  const ask = (user: string, Act: typeof Blocking): void => {
    setSaid(undefined);
    setOpen({ user, Act });
  };
  return (
    <>
      <DeskHead title={t.staff.desks.blocks} help={texts.help}>
        <PersonSearch label={texts.whom} onPick={(user) => ask(user, Blocking)} />
        <Done text={said} />
      </DeskHead>
      <section class="card" aria-label={texts.inForce}>
        <h3>{texts.inForce}</h3>
        <Alert problem={problem} />
        {rows?.length === 0 && <p class="soft">{texts.none}</p>}
        <ul class="lines">
          {rows?.map(({ user, by, at, until, reason }) => (
            <li key={user ?? at}>
              <div class="grow">
                <p>
                  {user === null ? t.someone : <Who user={user} />}{' '}
                  <span class="tag lost">{until === null ? texts.noEnd : t.staff.until(date(until))}</span>
                </p>
                {reason && <p>{t.staff.because(reason)}</p>}
                <p class="soft">
                  {texts.since(date(at))}{' '}
                  {by && (
                    <>
                      · <Who user={by} />
                    </>
                  )}
                </p>
              </div>
              {user !== null && (
                <div class="row">
                  <button class="button" onClick={() => ask(user, Blocking)}>
                    {texts.change}
                  </button>
                  <button class="button" onClick={() => ask(user, Lifting)}>
                    {texts.lift}
                  </button>
                </div>
              )}
            </li>
          ))}
        </ul>
        {turner}
      </section>
      {open && <open.Act user={open.user} onDone={setSaid} onClose={() => setOpen(undefined)} />}
    </>
  );
}
