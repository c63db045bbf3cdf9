import type { View } from '@fragua/contracts';
import type { PlayerId, PublicEvent } from '@fragua/kernel';
import type { z } from 'zod';
import type { Chat } from './chat';

/** How a public event is told to a player who did not just ask for it: a finished job, a turn that has come. */
export interface NoticeKind<D extends z.ZodType = z.ZodType, T extends object = object> {
  readonly event: PublicEvent<D>;
  /**
   * Whom to tell; nobody, if the reply to a command has said it already. What is for `everyone` goes only to the notice
   * stream: Discord has a live view for it.
   */
  to(data: z.output<D>): readonly PlayerId[] | 'everyone';
  /** Whether so many like it come at once that they would flood a channel. The notice stream still has them. */
  isOfMany?(data: z.output<D>): boolean;
  /** The chat is the told player's, and has learnt the event's data. The whole guild may see the view. */
  show(chat: Chat<T>, data: z.output<D>): View | Promise<View>;
}

/** The notices of all features. */
export class NoticeKinds {
  constructor(readonly all: readonly NoticeKind[]) {}

  get events(): PublicEvent[] {
    return this.all.map(({ event }) => event);
  }
}
