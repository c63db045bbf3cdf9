import type { progress } from '@fragua/contracts';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { type Page, unless } from '../../api/client';
import { plain } from '../../chat/marks';
import { Alert } from '../../parts/alert';
import { useReading } from '../../parts/asking';
import { usePages } from '../../parts/pages';
import { useTicks } from '../../parts/time';
import { useSession } from '../../session/session';
import { go, hrefOf } from '../../shell/place';
import { useTexts } from '../../texts';
import { Confirm, DeskHead, Segments } from './controls';
import { Who } from './people';
import { SeasonPlan } from './season-plan';
import { BOARDS, Prizes, Resets, useBoardName } from './season-terms';
import { useDate } from './zone';

const PER_PAGE = 10;
const LEADERS = 3;
const SETTLING_MS = 3000;

type Listed = Omit<progress.Season, 'prizes'>;

function Placings({ rows, label }: { readonly rows?: readonly progress.Placing[]; readonly label: string }): VNode {
  const t = useTexts();
  if (!rows?.length) return <p class="soft">{rows ? t.staff.seasons.nobody : t.loading}</p>;
  return (
    <ul class="lines placings" aria-label={label}>
      {rows.map(({ player, place, score }) => (
        <li key={player}>
          <span class={`place ${place === 1 ? 'first' : ''}`}>{place}</span>
          <span class="grow">
            <Who user={player} />
          </span>
          <strong>{t.number(score)}</strong>
        </li>
      ))}
    </ul>
  );
}

function Board({ number, board }: { readonly number: number; readonly board: progress.Board }): VNode {
  const { guildPath } = useSession();
  const { rows, problem, turner } = usePages<progress.Placing>(
    guildPath('season/standings'),
    { number, board },
    PER_PAGE,
  );
  return (
    <div>
      <Alert problem={problem} />
      <Placings rows={rows} label={useBoardName()(board)} />
      {turner}
    </div>
  );
}

/** It names its season, so that a dialog left open cannot end the next. */
function Ending({ season, onClose }: { readonly season: progress.Season; onClose(): void }): VNode {
  const { staff } = useTexts();
  const { client, guildPath } = useSession();
  const boardName = useBoardName();
  const { number } = season;
  const topOf = (board: progress.Board): Promise<Page<progress.Placing>> =>
    client.get(guildPath('season/standings'), { number, board, limit: LEADERS });
  const { data: leaders, problem } = useReading(() => Promise.all(BOARDS.map(topOf)), String(number));
  return (
    <Confirm
      title={staff.seasons.endQuestion(plain(season.name))}
      verb={staff.seasons.confirmEnd}
      disabled={!leaders}
      reasonNote={staff.reasonNote}
      act={(post, reason) => post(guildPath('seasons/end'), { number, reason })}
      onClose={onClose}
    >
      <p>{staff.seasons.endDoes}</p>
      <Resets parts={season.resets} />
      <Alert problem={problem} />
      {BOARDS.map((board, index) => (
        <div>
          <h3 class="caption">{boardName(board)}</h3>
          <Placings rows={leaders?.[index]?.rows} label={boardName(board)} />
        </div>
      ))}
      <Prizes prizes={season.prizes} />
    </Confirm>
  );
}

function Status({ season: { status } }: { readonly season: Listed }): VNode {
  return <span class={`tag ${status === 'running' ? 'won' : ''}`}>{useTexts().staff.seasons.statuses[status]}</span>;
}

function Dates({ season: { startedAt, endAt, endedAt } }: { readonly season: Listed }): VNode {
  const texts = useTexts().staff.seasons;
  const date = useDate();
  const end = endedAt ?? endAt;
  return <p class="soft">{end === null ? texts.since(date(startedAt)) : `${date(startedAt)} – ${date(end)}`}</p>;
}

function Season({ season }: { readonly season: progress.Season }): VNode {
  const texts = useTexts().staff.seasons;
  const boardName = useBoardName();
  const [board, setBoard] = useState<progress.Board>('xp');
  const [isEnding, setEnding] = useState(false);
  const title = texts.numbered(season.number, plain(season.name));
  return (
    <section class="card stack" aria-label={title}>
      <div class="row">
        <div class="grow">
          <h2>
            {title} <Status season={season} />
          </h2>
          <Dates season={season} />
        </div>
        {season.status === 'running' && (
          <button class="button danger" onClick={() => setEnding(true)}>
            {texts.endIt}…
          </button>
        )}
      </div>
      {season.status === 'ending' && <p class="findings">{texts.settling}</p>}
      <Resets parts={season.resets} isPast={season.status === 'ended'} />
      <Prizes prizes={season.prizes} />
      <Segments label={texts.board} options={BOARDS} value={board} nameOf={boardName} onValue={setBoard} />
      <Board key={`${board} ${season.status}`} number={season.number} board={board} />
      {isEnding && <Ending season={season} onClose={() => setEnding(false)} />}
    </section>
  );
}

export function Seasons({ place: [number] }: { readonly place: readonly string[] }): VNode {
  const t = useTexts();
  const texts = t.staff.seasons;
  const { client, guildPath, guild, changes } = useSession();
  const read = (query = {}): Promise<progress.Season | null> =>
    unless(['no_season'], client.get<progress.Season>(guildPath('season'), query));
  const [isSettling, setSettling] = useState(false);
  const version = `${changes} ${useTicks(isSettling ? SETTLING_MS : undefined)}`;
  const { data: latest, problem } = useReading(read, guild, version);
  if (isSettling !== (latest?.status === 'ending')) setSettling(!isSettling);
  const chosen = useReading(async () => (number ? read({ number }) : null), `${guild} ${number}`, version);
  const { rows, turner } = usePages<Listed>(guildPath('seasons'), {}, PER_PAGE);
  const shown = number ? chosen.data : latest;
  return (
    <>
      <DeskHead title={t.staff.desks.seasons} help={texts.help}>
        <Alert problem={problem ?? chosen.problem} />
        {shown === null && <p>{number ? t.admin.nothing : texts.noneYet}</p>}
      </DeskHead>
      {shown && <Season key={shown.number} season={shown} />}
      {(latest === null || latest?.status === 'ended') && <SeasonPlan onStarted={() => go('admin', 'seasons')} />}
      {latest && latest.number > 1 && (
        <section class="card" aria-label={texts.all}>
          <h3>{texts.all}</h3>
          <ul class="lines">
            {rows?.map((season) => (
              <li key={season.number}>
                <div class="grow">
                  <a
                    class="someone"
                    href={hrefOf('admin', 'seasons', String(season.number))}
                    onClick={({ currentTarget }) => currentTarget.closest('.desk')?.scrollTo(0, 0)}
                  >
                    {texts.numbered(season.number, plain(season.name))}
                  </a>{' '}
                  <Status season={season.number === latest.number ? latest : season} />
                  <Dates season={season} />
                </div>
              </li>
            ))}
          </ul>
          {turner}
        </section>
      )}
    </>
  );
}
