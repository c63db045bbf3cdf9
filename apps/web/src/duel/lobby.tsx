import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Page } from '../api/client';
import type { ComputerLevel, PastMatch } from '../api/duel';
import { Alert } from '../parts/alert';
import { useReading } from '../parts/asking';
import { useIsOff } from '../session/community';
import { useShowing } from '../session/news';
import { useSession } from '../session/session';
import { useTexts } from '../texts';
import { ChallengeForm } from './challenge-form';
import { WaitingChallenges } from './challenges';
import { useComputerDuel } from './computer';
import { ComputerDecks, DeckChoices, type Decks, useDecks } from './deck-choices';
import { DeckLook } from './deck-look';
import { DuelRecord } from './record';
import { Refusal } from './refusal';
import { RulesButton } from './rules';
import type { Sitting } from './sitting';

const LEVELS: readonly ComputerLevel[] = ['easy', 'normal', 'hard'];

interface Props {
  readonly onDuel: Sitting['show'];
}

export function Lobby({ onDuel }: Props): VNode {
  const t = useTexts();
  const { user, changed } = useSession();
  const isOff = useIsOff('duels');
  const { data: decks, problem } = useDecks();
  useShowing('challenge_made');
  const element = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => element.current?.scrollIntoView({ block: 'start' }), []);
  if (isOff) return <p class="sheet soft">{t.lobby.off}</p>;
  return (
    <div ref={element} class="sheet stack lobby">
      <div class="row">
        <h2 class="title grow">{t.lobby.title}</h2>
        <RulesButton />
      </div>
      <WaitingChallenges />
      <Alert problem={problem} onRetry={changed} />
      <GuidedGame onDuel={onDuel} />
      <DeckChoices decks={decks} />
      <div class="pair">
        <ComputerForm decks={decks} onDuel={onDuel} />
        <ChallengeForm />
      </div>
      <DuelRecord user={user ?? ''} />
    </div>
  );
}

/** It stands out for someone who has never finished a duel. */
function GuidedGame({ onDuel }: Props): VNode {
  const t = useTexts();
  const { client, playerPath } = useSession();
  const { start, busy, problem } = useComputerDuel((duel) => onDuel(duel, 'welcome'));
  const { data: past } = useReading(
    () => client.get<Page<PastMatch>>(playerPath('match/past-matches'), { limit: 1 }),
    'past',
  );
  const isNew = past?.rows.length === 0;
  return (
    <div class={`card row ${isNew ? 'first-game' : ''}`}>
      <p class="pitch">
        {t.lobby.intro} <span class="soft">{t.guide.offer}</span>
      </p>
      <button class={`button ${isNew ? 'primary' : ''}`} aria-disabled={busy} onClick={() => start({ level: 'easy' })}>
        {t.guide.title}
      </button>
      <Refusal problem={problem} />
    </div>
  );
}

function ComputerForm({ decks, onDuel }: Props & { readonly decks: Decks | undefined }): VNode {
  const t = useTexts();
  const { start, busy, problem } = useComputerDuel(onDuel);
  const [level, setLevel] = useState<ComputerLevel>('normal');
  const [key, setKey] = useState('');
  const [looking, setLooking] = useState(false);
  const deck = decks && [...decks.ready, ...decks.rivals].find((each) => each.key === key);
  const onSubmit = (event: Event): void => {
    event.preventDefault();
    start({ deck: deck?.key, level });
  };
  return (
    <>
      <form class="card stack" onSubmit={onSubmit}>
        <h3>{t.lobby.computer}</h3>
        <div class="row bottom">
          <label class="field grow">
            {t.lobby.itsDeck}
            <select value={deck?.key ?? ''} onChange={({ currentTarget }) => setKey(currentTarget.value)}>
              <ComputerDecks decks={decks} />
            </select>
          </label>
          {deck && (
            <button type="button" class="button" onClick={() => setLooking(true)}>
              {t.lobby.look}
            </button>
          )}
        </div>
        <label class="field">
          {t.lobby.itsLevel}
          <select
            value={level}
            onChange={({ currentTarget }) => setLevel(LEVELS[currentTarget.selectedIndex] ?? level)}
          >
            {LEVELS.map((each) => (
              <option key={each} value={each}>
                {t.lobby.levels[each]}
              </option>
            ))}
          </select>
        </label>
        {level === 'easy' && <small class="soft">{t.lobby.easyNote}</small>}
        <button class="button primary" aria-disabled={busy}>
          {t.lobby.start}
        </button>
        <Refusal problem={problem} />
      </form>
      {looking && deck && <DeckLook looked={{ key, name: deck.name }} onClose={() => setLooking(false)} />}
    </>
  );
}
