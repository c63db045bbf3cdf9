import type { Files } from './files';

// Guilds, members and channels as messages and interactions see them. What they can do is in their own classes.

export interface Identified {
  readonly id: string;
}

export interface MemberEntity extends Identified {
  readonly name: string;
  readonly guild: GuildEntity;
  readonly user: object;
  readonly locale: string;
  readonly permissions: bigint;
  membership(): object;
  toJSON(): object;
}

export interface GuildEntity extends Identified {
  readonly name: string;
  readonly locale: string;
  readonly bot: MemberEntity;
  readonly members: readonly MemberEntity[];
  readonly roles: readonly Identified[];
  readonly channels: readonly Identified[];
  readonly world: { readonly files: Files };
  announce(event: string, data: object, intent?: number): void;
}

export interface ChannelEntity extends Identified {
  readonly guild: GuildEntity;
  /** Only a thread has these. `wake` is for a new message, and throws if the thread takes none. */
  readonly archived?: boolean;
  wake?(): void;
}
