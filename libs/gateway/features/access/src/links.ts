import { refuse } from '@fragua/contracts';
import { COLORS, type Outcome } from '@fragua/gateway/chat';
import { Bearer, httpTexts, linkTo, PageAddress, type TokenOrder, Tokens } from '@fragua/gateway/http';
import { newId } from '@fragua/runtime';
import type { Chat } from './texts';

export interface LinkTexts {
  readonly title: string;
  readonly open: string;
  /** Where on the page it opens. */
  readonly place?: readonly string[];
  text(life: string): string;
}

/** Over HTTP a link ends with the token that asked for it, or it could renew itself for ever. */
export function makerOf({ speaker }: Chat): Bearer | undefined {
  return 'bearer' in speaker && speaker.bearer instanceof Bearer ? speaker.bearer : undefined;
}

/** A link to the page that plays as the speaker, in a view that only they see. */
export async function privateLink(
  chat: Chat,
  order: Omit<TokenOrder, 'guild' | 'user' | 'maker' | 'seed'>,
  texts: LinkTexts,
  made?: (id: string) => Promise<unknown>,
): Promise<Outcome> {
  const { gateway, guild, speaker, say } = chat;
  const page = gateway.get(PageAddress).url;
  if (page === undefined) return refuse('unavailable', {});
  const maker = makerOf(chat);
  const seed = maker ? speaker.id : `${newId()}${newId()}`;
  const answer = await gateway.get(Tokens).make({ ...order, guild, user: speaker.user, maker, seed });
  if (answer.status === 'refused') {
    const view = { text: httpTexts[say.language].forbidden.made_by_token, color: COLORS.bad };
    return answer.code === 'forbidden' ? { ...answer, view } : answer;
  }
  const { id, token, expiresAt } = answer.data;
  await made?.(id);
  const url = linkTo(page, token, texts.place);
  return {
    status: 'done',
    data: { id, url, expiresAt },
    view: {
      title: texts.title,
      text: texts.text(say.duration(Math.round(((expiresAt ?? 0) - gateway.clock.now()) / 60_000) * 60)),
      color: COLORS.plain,
      controls: [[{ kind: 'link', label: texts.open, url }]],
      private: true,
    },
  };
}
