import type { Language } from '@fragua/kernel';
import type { z } from 'zod';
import type { Chat } from './chat';
import type { Args, ChatCommand, Values, WrittenCommand } from './command';
import type { LiveViewKind } from './live-view';
import type { NoticeKind } from './notice';
import type { SomeRefusalTexts } from './refusal-book';
import { COMMON_TEXTS, type InLanguages } from './texts';

/** What a feature brings to the chat. */
export interface ChatFeature {
  readonly commands: readonly ChatCommand[];
  readonly notices?: readonly NoticeKind[];
  readonly liveViews?: readonly LiveViewKind[];
  readonly refusals?: SomeRefusalTexts;
}

export interface Writers<T extends object> {
  chatCommand<const A extends Args>(command: WrittenCommand<A, T>): ChatCommand;
  noticeKind<D extends z.ZodType>(kind: NoticeKind<D, T>): NoticeKind;
  liveView<D extends z.ZodType>(kind: LiveViewKind<D, T>): LiveViewKind;
  /** For a function that another feature calls. */
  inOwnWords(chat: Chat): Chat<T>;
}

/** Binds commands and notices to their feature's texts, which they then find in `chat.t` beside the common ones. */
export function writtenWith<T extends object>(own: InLanguages<T>): Writers<T> {
  const texts = { es: { ...COMMON_TEXTS.es, ...own.es }, en: { ...COMMON_TEXTS.en, ...own.en } };
  const inOwnWords = (chat: Chat): Chat<T> => chat.in<T>(texts);
  return {
    inOwnWords,
    chatCommand: <A extends Args>({ wording, run, ...command }: WrittenCommand<A, T>) => ({
      ...command,
      ...(wording && { wording: (language: Language) => wording(own[language]) }),
      // The table reads each value with this very command's argument.
      run: (chat, values) => run(inOwnWords(chat), values as Values<A>),
    }),
    liveView: <D extends z.ZodType>(kind: LiveViewKind<D, T>): LiveViewKind<D> => ({
      ...kind,
      show: (chat, id) => kind.show(inOwnWords(chat), id),
    }),
    noticeKind: <D extends z.ZodType>(kind: NoticeKind<D, T>): NoticeKind<D> => ({
      ...kind,
      show: (chat, data) => kind.show(inOwnWords(chat), data),
      epilogue: kind.epilogue && (async (chat, data) => kind.epilogue?.(inOwnWords(chat), data)),
    }),
  };
}
