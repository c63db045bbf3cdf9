import type { Simulation } from '@fragua/engine';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Alert } from '../../parts/alert';
import { useDeed } from '../../parts/asking';
import { useSession } from '../../session/session';
import { useTexts } from '../../texts';
import { Bars } from '../bars';
import { useEditing, useEntries } from '../form/context';
import { isSame } from '../form/values';
import { Findings, findingsOf } from '../importing';
import type { Definition } from '../sections';

const GAMES = [50, 200, 1000];

interface Played {
  readonly deck: Definition;
  readonly rival: string;
  readonly asked: number;
  readonly results: Simulation;
}

/** Wilson's interval at 95%, which holds near 0 and 1 too. */
function likelyRange(wins: number, games: number): [low: number, high: number] {
  const z = 1.96;
  const spread = z * Math.sqrt((wins * (games - wins)) / games + (z * z) / 4);
  const at = (side: number): number => Math.max(0, (wins + (z * z) / 2 + side * spread) / (games + z * z));
  return [at(-1), at(1)];
}

function Results({ rival, asked, results: { games, wins, draws, rounds, decks } }: Played): VNode {
  const t = useTexts();
  const { trial } = t.cardEditor;
  const [own] = decks;
  const percent = new Intl.NumberFormat(t.language, { style: 'percent' }).format;
  const [low, high] = likelyRange(wins[0], games);
  const rows = own.cards.map(({ id, name, played, games: used, wins: won }) => {
    const hasTwin = own.cards.some((other) => other.name === name && other.id !== id);
    return [hasTwin ? `${name} #${id}` : name, [played / games, used > 0 ? won / used : null]] as const;
  });
  const figures = [
    [trial.record, [wins[0], draws, wins[1]].map(t.number).join(' · ')],
    [trial.first, percent(own.winsFirst / own.gamesFirst)],
    [trial.second, percent(own.winsSecond / (games - own.gamesFirst))],
    [trial.rounds, t.number(rounds.median)],
  ];
  return (
    <>
      <div role="status" class="stack win-rate">
        <strong>{trial.wins(percent(wins[0] / games), rival)}</strong>
        <span class="track" style={{ '--share': String(wins[0] / games) }} />
        <span class="soft">
          {trial.range(t.number(games), percent(low), percent(high))} {games < asked && trial.cut}
        </span>
      </div>
      <dl class="trial-figures">
        {figures.map(([name, figure]) => (
          <div>
            <dt class="soft">{name}</dt>
            <dd>{figure}</dd>
          </div>
        ))}
      </dl>
      <Bars
        title={trial.byCard}
        rowsName={trial.card}
        columns={[
          { name: trial.plays, format: t.number },
          { name: trial.winsWith, format: percent, full: 1 },
        ]}
        now={new Map(rows)}
        before={undefined}
      />
      {rows.length > 0 && <p class="soft">{trial.caveat}</p>}
    </>
  );
}

/** Plays the deck as it stands in the form. */
export function Trial(): VNode {
  const t = useTexts();
  const { trial } = t.cardEditor;
  const { client, guildPath } = useSession();
  const { entry, last } = useEditing();
  const rivals = useEntries('deck').data?.filter(({ retired }) => !retired) ?? [];
  const [picked, setPicked] = useState<string>();
  const [games, setGames] = useState(200);
  const [played, setPlayed] = useState<Played>();
  const playing = useDeed();
  const isOwn = (definition: Definition): boolean => definition['name'] === entry['name'];
  const rival = rivals.find(({ key, definition }) =>
    picked === undefined ? !isOwn(definition) && definition['playable'] !== false : key === picked,
  );
  const nameOf = (each: typeof rival): string =>
    !each ? trial.itself : isOwn(each.definition) ? trial.saved(each.name) : each.name;
  const play = async (): Promise<void> => {
    const read = last && isSame(last.typed.definition, entry) ? last.read.definition : entry;
    const body = { deck: { name: t.cardEditor.unnamed, ...read }, against: rival?.key, games };
    const results = await client.post<Simulation>(guildPath('world/deck-trial'), body);
    setPlayed({ deck: entry, rival: nameOf(rival), asked: games, results });
  };
  const { errors } = findingsOf(playing.problem);
  return (
    <div role="group" aria-label={trial.title} class="review stack">
      <h3>{trial.title}</h3>
      <p class="soft">{trial.help}</p>
      <div class="row bottom">
        <label class="field grow">
          {trial.against}
          <select
            name="against"
            value={rival?.key ?? ''}
            onChange={({ currentTarget }) => setPicked(currentTarget.value)}
          >
            {[...rivals, undefined].map((each) => (
              <option key={each?.key ?? ''} value={each?.key ?? ''}>
                {nameOf(each)}
              </option>
            ))}
          </select>
        </label>
        <label class="field">
          {trial.games}
          <select name="games" value={games} onChange={({ currentTarget }) => setGames(Number(currentTarget.value))}>
            {GAMES.map((count) => (
              <option value={count}>{t.number(count)}</option>
            ))}
          </select>
        </label>
        <button type="button" class="button" aria-disabled={playing.busy} onClick={() => playing.run(play)}>
          {playing.busy ? trial.playing : trial.play}
        </button>
      </div>
      {errors ? (
        <Findings kind="errors" findings={errors.map(({ message }) => ({ path: '', message }))} />
      ) : (
        <Alert problem={playing.problem} />
      )}
      {played && !isSame(played.deck, entry) && <p class="notice">{trial.stale}</p>}
      {played && <Results {...played} />}
    </div>
  );
}
