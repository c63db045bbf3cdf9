import { useEffect, useState } from 'preact/hooks';
import { unless } from '../api/client';
import type { Duel } from '../api/duel';
import { useReading } from '../parts/asking';
import { useSession } from '../session/session';

/** Whether the page offers its room for duels. While they are off, it does only to someone with one to finish. */
export function useDuelRoom(isOff: boolean): boolean {
  const { client, playerPath, user, changes } = useSession();
  const { data: isPlaying } = useReading(
    async () =>
      isOff && user !== null && (await unless(['no_duel'], client.get<Duel>(playerPath('duel'))))?.status === 'playing',
    user ?? '',
    `${isOff} ${changes}`,
  );
  // Someone who is at the table stays to see how it ended.
  const [wasPlaying, setWasPlaying] = useState<string | null>();
  useEffect(() => void (isPlaying && setWasPlaying(user)), [isPlaying, user]);
  return !isOff || isPlaying === true || (wasPlaying === user && location.hash.startsWith('#/duel'));
}
