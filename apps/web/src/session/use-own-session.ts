import { useCallback, useEffect, useLayoutEffect, useState } from 'preact/hooks';
import type { Client } from '../api/client';
import type { Grant, Identity, Session } from './session';
import { recall, remember } from './stored';

const NEWCOMER: Identity = { guild: 'demo', user: 'ana', admin: true };
const MAX_RECENT = 12;

export function useOwnSession(client: Client, grant: Grant, erased: () => void): Session {
  const [recent, setRecent] = useState(() => recall<Identity[]>('sessionStorage', 'identities') ?? [NEWCOMER]);
  const [changes, setChanges] = useState(0);
  const changed = useCallback(() => setChanges((count) => count + 1), []);
  useLayoutEffect(() => remember('sessionStorage', 'identities', recent), [recent]);
  useEffect(() => {
    addEventListener('focus', changed);
    return () => removeEventListener('focus', changed);
  }, [changed]);

  const bound =
    grant.guild === null ? undefined : { guild: grant.guild, user: grant.user, admin: grant.scope === 'admin' };
  const known = bound ? [bound] : recent;
  const [identity = NEWCOMER] = known;
  const guildPath = (rest: string): string => `v1/guilds/${identity.guild}/${rest}`;
  return {
    ...identity,
    client,
    grant,
    played: known.flatMap(({ guild, user }) => (guild === identity.guild && user !== null ? [user] : [])),
    changes,
    changed,
    erased,
    become(change) {
      const next = { ...identity, ...change };
      const others = recent.filter(({ guild, user }) => guild !== next.guild || user !== next.user);
      setRecent([next, ...others].slice(0, MAX_RECENT));
    },
    guildPath,
    playerPath: (rest, user = identity.user ?? '') => guildPath(`players/${encodeURIComponent(user)}/${rest}`),
  };
}
