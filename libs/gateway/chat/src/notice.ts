import type { View } from '@fragua/contracts';
import type { Instant, PlayerId, PublicEvent } from '@fragua/kernel';
import type { z } from 'zod';
import type { Chat } from './chat';

/** How a public event is told to a player who did not just ask for it: a finished job, a turn that has come. */
export interface NoticeKind<D extends z.ZodType = z.ZodType, T extends object = object> {
  readonly event: PublicEvent<D>;
  /**
   * Whom to tell; nobody, if the reply to a command has said it already. What is for `everyone` goes only to the notice
   * stream: Discord has a live view for it.
   */
  to?(data: z.output<D>): readonly PlayerId[] | 'everyone';
  /** Whom to tell in the notice stream alone. In Discord they see the reply to another's command, and a browser does not. */
  toStream?(data: z.output<D>): readonly PlayerId[];
  /** Whether this one of them needs no telling, as when they did it themselves, and only their screens must catch up. */
  isQuietFor?(player: PlayerId, data: z.output<D>): boolean;
  /** Whether so many like it come at once that they would flood a channel. The notice stream still has them. */
  isOfMany?(data: z.output<D>): boolean;
  /** The subject of the views that it is about. If that has a place of its own, the notice goes there. */
  about?(data: z.output<D>): string;
  /** For a call to act, which someone who is watching its subject needs only if they then do nothing. */
  readonly prompt?: {
    /** When their time to act is up; nothing if this one cannot wait. */
    deadline(data: z.output<D>): Instant | undefined;
    isUnanswered(chat: Chat, data: z.output<D>): Promise<boolean>;
  };
  /** For an event that ends its subject: what is left on show, for everyone, when the subject's place closes. */
  epilogue?(chat: Chat<T>, data: z.output<D>): Promise<View | undefined>;
  /** The chat is the told player's, and has learnt the event's data. The whole guild may see the view. */
  show(chat: Chat<T>, data: z.output<D>): View | Promise<View>;
}

/** The notices of all features. */
export class NoticeKinds {
  constructor(readonly all: readonly NoticeKind[]) {}

  get events(): PublicEvent[] {
    return this.all.map(({ event }) => event);
  }

  /** Without those that only the notice stream carries. */
  get postedEvents(): PublicEvent[] {
    return this.all.flatMap(({ event, to }) => (to ? [event] : []));
  }
}
