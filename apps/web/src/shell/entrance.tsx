import type { VNode } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { Client } from '../api/client';
import { useReading } from '../parts/asking';
import { Gate } from '../session/gate';
import { NewsContext, useOwnNews } from '../session/news';
import { type Grant, SessionContext } from '../session/session';
import { forgetAllOf } from '../session/stored';
import { keepToken, keptToken, takeLinkedToken } from '../session/token';
import { useOwnSession } from '../session/use-own-session';
import { useTexts } from '../texts';
import { Hall } from './hall';

/** Lets in whoever has a token that the server knows. */
export function Entrance(): VNode {
  const t = useTexts();
  const [token, setToken] = useState(() => takeLinkedToken() ?? keptToken());
  const [tries, setTries] = useState(0);
  const [refused, setRefused] = useState<Client>();
  const [erased, setErased] = useState(false);
  const client = useMemo(() => {
    const made: Client = new Client(token ?? '', () => setRefused(made));
    return made;
  }, [token, tries]);
  client.language = t.language;
  const { data: grant, problem } = useReading(
    async () => (token ? client.get<Grant>('v1/me') : undefined),
    `${tries} ${token}`,
  );

  const retry = (): void => setTries((count) => count + 1);
  const enter = (next: string | undefined): void => {
    setErased(false);
    keepToken(next);
    setToken(next);
    retry();
  };
  useEffect(() => {
    // A new link that is opened in this tab changes only the fragment, and loads nothing.
    const follow = (): void => {
      const linked = takeLinkedToken();
      if (linked) enter(linked);
    };
    addEventListener('hashchange', follow);
    return () => removeEventListener('hashchange', follow);
  }, []);

  const barred = erased ? 'erased' : !token ? 'missing' : refused === client ? 'expired' : problem && 'unreachable';
  if (barred) return <Gate reason={barred} onToken={enter} onRetry={retry} />;
  if (!grant) return <main class="gate soft">{t.loading}</main>;
  if (grant.scope === 'grant') return <Gate reason="granting" onToken={enter} onRetry={retry} />;
  const leave = (): void => {
    sessionStorage.clear();
    enter(undefined);
  };
  const farewell = (): void => {
    leave();
    forgetAllOf(`${grant.guild}.${grant.user}`);
    setErased(true);
  };
  return <Inside client={client} grant={grant} onLeave={leave} onErased={farewell} />;
}

interface InsideProps {
  readonly client: Client;
  readonly grant: Grant;
  onLeave(): void;
  onErased(): void;
}

function Inside({ client, grant, onLeave, onErased }: InsideProps): VNode {
  const session = useOwnSession(client, grant, onErased);
  const news = useOwnNews(session);
  return (
    <SessionContext.Provider value={session}>
      <NewsContext.Provider value={news}>
        <Hall key={session.guild} onLeave={onLeave} />
      </NewsContext.Provider>
    </SessionContext.Provider>
  );
}
