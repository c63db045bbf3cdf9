import { useEffect, useState } from 'preact/hooks';
import type { Page } from '../api/client';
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

const names = new Map<string, Promise<string | null | undefined>>();

/** A player's token may not list people, and finds none. */
export async function findPeople(session: Session, search: string, limit: number): Promise<Person[]> {
  if (session.grant.scope === 'player') return [];
  return (await session.client.get<Page<Person>>(session.guildPath('players'), { search, limit })).rows;
}

/** The name that the guild shows for a user, and until it is known their id. */
export function useName(user: string): string {
  const session = useSession();
  const { someone } = useTexts();
  const key = `${session.guild}/${user}`;
  const [known, setKnown] = useState<{ key: string; name: string }>();
  useEffect(() => {
    const asked =
      names.get(key) ??
      findPeople(session, user, 50).then(
        (people) => people.find((person) => person.user === user)?.name,
        () => void names.delete(key),
      );
    names.set(key, asked);
    void asked.then((name) => name && setKnown({ key, name }));
  }, [key]);
  return known?.key === key ? known.name : isErased(user) ? someone : user;
}
