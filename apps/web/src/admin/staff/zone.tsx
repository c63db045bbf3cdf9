import { type ComponentChildren, createContext, type VNode } from 'preact';
import { useContext, useMemo } from 'preact/hooks';
import { useReading } from '../../parts/asking';
import { useSession } from '../../session/session';
import { useTexts } from '../../texts';

const ZoneContext = createContext('UTC');

/** Holds back what is within until the guild's zone is known. If it cannot be read, dates are in UTC. */
export function InGuildZone({ children }: { readonly children: ComponentChildren }): VNode {
  const t = useTexts();
  const { client, guildPath, guild, changes } = useSession();
  const { data, problem } = useReading(() => client.get<{ timeZone?: string }>(guildPath('settings')), guild, changes);
  if (!data && !problem) return <p class="soft">{t.loading}</p>;
  return <ZoneContext.Provider value={data?.timeZone ?? 'UTC'}>{children}</ZoneContext.Provider>;
}

export function useZone(): string {
  return useContext(ZoneContext);
}

export function useDate(): (at: number) => string {
  const { language } = useTexts();
  const timeZone = useZone();
  return useMemo(
    () => new Intl.DateTimeFormat(language, { dateStyle: 'medium', timeStyle: 'short', timeZone }).format,
    [language, timeZone],
  );
}
