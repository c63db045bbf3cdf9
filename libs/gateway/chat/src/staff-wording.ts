import type { StaffEntry } from '@fragua/gateway/core';
import type { Chat } from './chat';

/** How entries of the staff log are told, one text each. A feature provides it, for the surfaces that import none. */
export class StaffWording {
  constructor(readonly of: (chat: Chat, entries: readonly StaffEntry[]) => Promise<string[]>) {}
}
