import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { Client } from '../api/client';
import type { Right } from './rights';

export const ID_PATTERN = '[A-Za-z0-9_\\-]{1,64}';

export { may } from './rights';

/** What a token is. */
export interface Grant {
  readonly id: string;
  readonly scope: 'operator' | 'admin' | 'read' | 'player' | 'grant';
  readonly rights: readonly Right[];
  readonly guild: string | null;
  readonly user: string | null;
}

/** Who is at the keyboard. Only the operator may change it. */
export interface Identity {
  readonly guild: string;
  /** Null for a token that plays as nobody. */
  readonly user: string | null;
  readonly admin: boolean;
}

export interface Session extends Identity {
  readonly client: Client;
  readonly grant: Grant;
  /** Everyone who has been played as in this tab and guild. */
  readonly played: readonly string[];
  /** Rises whenever the game may have changed, so that what shows it reads it again. */
  readonly changes: number;
  changed(): void;
  /** The token's own player has been erased, and the token with them. */
  erased(): void;
  become(identity: Partial<Identity>): void;
  guildPath(rest: string): string;
  /** Left out, the user is the one at the keyboard. */
  playerPath(rest: string, user?: string): string;
}

export const SessionContext = createContext<Session | undefined>(undefined);

export function useSession(): Session {
  const session = useContext(SessionContext);
  if (!session) throw new Error('used outside a session');
  return session;
}
