import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { CommandList } from '../api/chat';
import { type Currency, withStandIns } from '../chat/marks';
import { useTexts } from '../texts';

type Community = Pick<CommandList, 'currencies' | 'disabledTopics'>;

/** What the guild's staff have made their own. It is missing until it has been read. */
export const CommunityContext = createContext<Community | undefined>(undefined);

export function useIsOff(topic: Community['disabledTopics'][number]): boolean {
  return useContext(CommunityContext)?.disabledTopics.includes(topic) ?? false;
}

export interface Money {
  /** The plural, to stand alone. */
  title(currency: Currency): string;
  /** Within a sentence: the plural, unless the amount is one. */
  word(currency: Currency, amount?: number): string;
  /** Nothing for a custom one, which only Discord can show. */
  emoji(currency: Currency): string | undefined;
  /** A text of the bot's, with a picture that the page has in place of each currency's custom emoji. */
  shown(text: string): string;
}

export function useMoney(): Money {
  const t = useTexts();
  const looks = useContext(CommunityContext)?.currencies;
  const word = (currency: Currency, amount?: number): string =>
    amount === 1
      ? (looks?.[currency].name ?? looks?.[currency].plural ?? t.goods.one[currency])
      : (looks?.[currency].plural ?? t.character[currency].toLowerCase());
  return {
    word,
    title: (currency) => word(currency).replace(/^./u, (first) => first.toUpperCase()),
    emoji: (currency) => looks?.[currency].emoji?.replace(/^<.*/, '') || undefined,
    shown: (text) => withStandIns(text, { coins: looks?.coins.emoji, gems: looks?.gems.emoji }),
  };
}
