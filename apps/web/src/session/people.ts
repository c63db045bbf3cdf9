import { useEffect, useState } from 'preact/hooks';
import { useTexts } from '../texts';
import { type Session, useSession } from './session';

export interface Person {
  readonly user: string;
  readonly name: string | null;
}

/** The API gives a player's random id in place of a user id only when the person behind it has been erased. */
function isErased(user: string): boolean {
  return /^p-[0-9a-z]{20}$/.test(user);
}

const MAX_NAMES = 50;

type Names = ReadonlyMap<string, string | null>;

const names = new Map<string, Promise<string | null | undefined>>();
/** Those who are shown together are asked for together. */
let gathering: { guild: string; users: string[]; found: Promise<Names> } | undefined;

/** Up to 50 people with this in their name or id, the closest first. */
export async function findPeople(session: Session, search: string, limit: number): Promise<Person[]> {
  const query = { search, limit: Math.min(limit, MAX_NAMES) };
  return (await session.client.get<{ rows: Person[] }>(session.guildPath('names'), query)).rows;
}

function namesWith({ client, guild, guildPath }: Session, user: string): Promise<Names> {
  if (gathering?.guild !== guild || gathering.users.length === MAX_NAMES) {
    const users: string[] = [];
    const found = new Promise((resume) => setTimeout(resume)).then(async () => {
      if (gathering?.users === users) gathering = undefined;
      const { rows } = await client.get<{ rows: Person[] }>(guildPath('names'), { users });
      return new Map(rows.map((person) => [person.user, person.name]));
    });
    gathering = { guild, users, found };
  }
  gathering.users.push(user);
  return gathering.found;
}

/** The name that the guild shows for a user, and until it is known their id. */
export function useName(user: string): string {
  const session = useSession();
  const { someone } = useTexts();
  const key = `${session.guild}/${user}`;
  const [known, setKnown] = useState<{ key: string; name: string }>();
  useEffect(() => {
    if (user === '') return;
    const asked =
      names.get(key) ??
      namesWith(session, user).then(
        (found) => found.get(user),
        () => void names.delete(key),
      );
    names.set(key, asked);
    void asked.then((name) => name && setKnown({ key, name }));
  }, [key]);
  return known?.key === key ? known.name : isErased(user) ? someone : user;
}
