import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Words } from '../../chat/view-card';
import { Alert } from '../../parts/alert';
import { useReading } from '../../parts/asking';
import { useName } from '../../session/people';
import { may, useSession } from '../../session/session';
import { useTexts } from '../../texts';
import { Blocking } from './blocks';
import { DeskHead, Done, Period } from './controls';
import { Who } from './people';
import { useDate } from './zone';

const PERIODS = [1, 7, 30, 60];

interface Finding {
  readonly kind: 'funnel' | 'wins' | 'prices' | 'machine';
  readonly suspects: readonly string[];
  readonly feeders?: readonly { readonly player: string }[];
  readonly onward?: { readonly player: string } | null;
}

interface Wording {
  readonly summary: string;
  readonly details: readonly string[];
  readonly innocently: string;
}

interface Report {
  readonly since: number;
  readonly until: number;
  readonly events: number;
  readonly stoppedShort: string | null;
  readonly shortHistory: boolean;
  readonly omitted: number;
  readonly rows: readonly Finding[];
  readonly words: readonly Wording[];
  readonly people: readonly { readonly user: string; readonly blocked: boolean }[];
}

interface Judging {
  readonly blocked: ReadonlySet<string>;
  onBlock(user: string): void;
}

function Suspect({ user, blocked, onBlock }: Judging & { readonly user: string }): VNode {
  const { staff } = useTexts();
  const { grant } = useSession();
  const name = useName(user);
  return (
    <li>
      <span class="grow">
        <Who user={user} />
      </span>
      {blocked.has(user) && <span class="tag lost">{staff.suspicions.blocked}</span>}
      {!blocked.has(user) && may(grant, 'money') && (
        <button class="button danger" aria-label={staff.blocks.blockOne(name)} onClick={() => onBlock(user)}>
          {staff.blocks.block}…
        </button>
      )}
    </li>
  );
}

function Case({ finding, words, ...judging }: Judging & { readonly finding: Finding; readonly words: Wording }): VNode {
  const texts = useTexts().staff.suspicions;
  const { kind, suspects, feeders = [], onward } = finding;
  const others = new Set([...(onward ? [onward] : []), ...feeders].map(({ player }) => player));
  const listed = (users: readonly string[]): VNode => (
    <ul class="lines suspects">
      {users.map((user) => (
        <Suspect key={user} user={user} {...judging} />
      ))}
    </ul>
  );
  return (
    <article class="card stack">
      <h3>{texts.kinds[kind]}</h3>
      {listed(suspects)}
      <p class="told">
        <Words text={words.summary} />
      </p>
      <p class="soft">{words.innocently}</p>
      {words.details.length > 0 && (
        <details>
          <summary>{texts.evidence}</summary>
          <ul class="lines">
            {words.details.map((detail) => (
              <li>
                <span>
                  <Words text={detail} />
                </span>
              </li>
            ))}
          </ul>
          {others.size > 0 && <h4 class="caption">{texts.others}</h4>}
          {others.size > 0 && listed([...others])}
        </details>
      )}
    </article>
  );
}

/** A scan is costly, so it runs when it is asked for, and not with each change in the game. */
export function Suspicions(): VNode {
  const t = useTexts();
  const texts = t.staff.suspicions;
  const { client, guildPath, guild } = useSession();
  const date = useDate();
  const [days, setDays] = useState(7);
  const [rounds, setRounds] = useState(0);
  const [accused, setAccused] = useState<string>();
  const scan = `${guild} ${days} ${rounds} ${t.language}`;
  const { data, problem } = useReading(() => client.get<Report>(guildPath('suspicions'), { days }), scan);
  const [judged, setJudged] = useState<readonly { scan: string; user: string; said: string }[]>([]);
  const since = judged.filter((own) => own.scan === scan);
  const blocked = new Set([...(data?.people.filter((own) => own.blocked) ?? []), ...since].map(({ user }) => user));
  return (
    <>
      <DeskHead title={t.staff.desks.suspicions} help={texts.help}>
        <div class="row">
          <Period options={PERIODS} value={days} onValue={setDays} />
          <button class="button" disabled={!data && !problem} onClick={() => setRounds(rounds + 1)}>
            {texts.again}
          </button>
        </div>
        <Alert problem={problem} />
        <p class="soft" role="status">
          {data ? texts.window(date(data.since), date(data.until), t.number(data.events)) : !problem && texts.looking}
        </p>
        {data?.stoppedShort && <p class="findings">{texts.stoppedShort}</p>}
        {data?.shortHistory && <p class="findings">{texts.shortHistory}</p>}
        {data && data.omitted > 0 && <p class="findings">{texts.omitted(t.number(data.omitted))}</p>}
        {data?.rows.length === 0 && <p>{texts.nothing}</p>}
        <Done text={since.at(-1)?.said} />
      </DeskHead>
      {data?.rows.map((finding, index) => {
        const words = data.words[index];
        return words && <Case finding={finding} words={words} blocked={blocked} onBlock={setAccused} />;
      })}
      {accused !== undefined && (
        <Blocking
          user={accused}
          onDone={(said) => setJudged([...since, { scan, user: accused, said }])}
          onClose={() => setAccused(undefined)}
        />
      )}
    </>
  );
}
