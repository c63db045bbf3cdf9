import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Problem } from '../api/client';
import { useReading } from '../parts/asking';
import { useOrdering } from '../parts/ordering';
import { useSettled } from '../parts/time';
import { useMoney } from '../session/community';
import { findPeople, type Person } from '../session/people';
import { useSession } from '../session/session';
import { useTexts } from '../texts';
import { Refusal } from './refusal';
import { bareName, meantBy } from './rivals';
import { useDuelSettings } from './rules';
import { readStake, STAKE_PATTERN } from './stakes';

const SUGGESTED = 6;
const SEARCHED = 50;

/** A challenge goes only to someone whom the guild knows, so a slip of the finger challenges nobody. */
export function ChallengeForm(): VNode {
  const t = useTexts();
  const money = useMoney();
  const session = useSession();
  const settings = useDuelSettings();
  const ordering = useOrdering();
  const [typed, setTyped] = useState('');
  const [picked, setPicked] = useState<Person>();
  const [stake, setStake] = useState('');
  const search = useSettled(bareName(typed));
  const { data: found = [] } = useReading(() => findPeople(session, search, SUGGESTED + 1), 'people', search);
  const suggested = found.filter(({ user }) => user !== session.user).slice(0, SUGGESTED);
  const labelOf = ({ user, name }: Person): string =>
    name && suggested.some((other) => other.user !== user && other.name === name)
      ? `${name} (${user})`
      : (name ?? user);

  async function findRival(): Promise<Person> {
    const name = bareName(typed);
    const people = await findPeople(session, name, SEARCHED);
    const [only, another] = meantBy(name, people, session.user);
    if (only && !another) return only;
    const someMatch = people.some(({ user }) => user !== session.user);
    throw new Problem(404, 'invalid_target', someMatch ? t.lobby.whichRival : t.lobby.nobody(name));
  }
  const onSubmit = (event: Event): void => {
    event.preventDefault();
    ordering.run(async () => {
      const { user: to } = picked ?? (await findRival());
      const body = { to, stake: settings?.duelStakes ? readStake(stake) : undefined };
      await ordering.post(session.playerPath('match/challenge'), body);
    });
  };

  return (
    <form class="card stack" onSubmit={onSubmit}>
      <h3>{t.lobby.player}</h3>
      <div class="row bottom">
        <label class="field grow">
          {t.lobby.rival}
          <input
            required
            maxLength={100}
            autocomplete="off"
            autocapitalize="none"
            value={typed}
            onInput={({ currentTarget }) => {
              setTyped(currentTarget.value);
              setPicked(undefined);
            }}
          />
        </label>
        {settings?.duelStakes && (
          <label class="field grow">
            {t.lobby.stake(money.word('coins'))}
            <input
              inputMode="numeric"
              pattern={STAKE_PATTERN}
              title={t.lobby.stakeRule}
              autocomplete="off"
              value={stake}
              onInput={({ currentTarget }) => setStake(currentTarget.value)}
            />
          </label>
        )}
      </div>
      <div class="rivals" role="group" aria-label={t.lobby.players}>
        {suggested.map((person) => (
          <button
            key={person.user}
            type="button"
            class="button small"
            aria-pressed={person.user === picked?.user}
            onClick={() => {
              setPicked(person);
              setTyped(person.name ?? person.user);
            }}
          >
            {labelOf(person)}
          </button>
        ))}
      </div>
      <button class="button" aria-disabled={ordering.busy}>
        {t.lobby.challenge}
      </button>
      <Refusal problem={ordering.problem} />
    </form>
  );
}
