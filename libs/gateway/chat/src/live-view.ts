import type { View } from '@fragua/contracts';
import type { Answer, PlayerId, PublicEvent } from '@fragua/kernel';
import type { z } from 'zod';
import type { Chat } from './chat';

/** What an event changes. With `by`, the message is best begun where that player is. */
export interface LiveChange {
  readonly id: string;
  readonly by?: PlayerId;
}

/** Something that a whole guild follows in one message, which is edited as events change it. */
export interface LiveViewKind<D extends z.ZodType = z.ZodType, T extends object = object> {
  /** Messages are stored under it, so it stays as it is. */
  readonly name: string;
  readonly events: readonly PublicEvent[];
  /** What the data of all those events have in common. */
  readonly data: D;
  changeOf(data: z.output<D>): LiveChange;
  /** The thing as it stands now. The chat is nobody's. */
  show(chat: Chat<T>, id: string): Promise<Answer<View>>;
}

/** The live views of all features. */
export class LiveViewKinds {
  constructor(readonly all: readonly LiveViewKind[]) {}

  get events(): PublicEvent[] {
    return this.all.flatMap(({ events }) => events);
  }
}
