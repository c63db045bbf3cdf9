import type { View } from '@fragua/contracts';
import { type ChatRequest, respond } from '@fragua/gateway/chat';
import type { Gateway } from '@fragua/gateway/core';
import { type GuildId, MINUTE } from '@fragua/kernel';
import { KeyedMutex } from '@fragua/runtime';
import { LRUCache } from 'lru-cache';
import { logFailure, refusalStatus } from './failures';

/** An interaction's token is the only way to its private message, and lasts 15 minutes. */
const REACHABLE = 14 * MINUTE;

interface Open {
  readonly request: ChatRequest;
  /** Whether the message was still there. */
  readonly amend: (view: View) => Promise<boolean>;
  /** A hash of what it shows. */
  shown: string;
}

/** Keeps each player's latest private view of a subject, such as a hand, up to date. No token is stored. */
export class PrivateViews {
  private readonly open = new LRUCache<string, Open>({ max: 5000, ttl: REACHABLE });
  private readonly inOrder = new KeyedMutex();

  constructor(private readonly gateway: Gateway) {}

  keep(request: ChatRequest, view: View, amend: Open['amend']): void {
    if (!view.follows) return;
    const { subject, action } = view.follows;
    this.open.set(`${request.guild}/${subject}/${request.user}`, {
      request: { ...request, id: `${request.id}.again`, input: { action }, attachment: undefined },
      amend,
      shown: this.hashOf(view),
    });
  }

  /** It never fails: a view that was left behind has a button to bring it up to date. */
  refresh(guild: GuildId, subject: string, user: string): Promise<void> {
    const key = `${guild}/${subject}/${user}`;
    return this.inOrder
      .runExclusive(key, async () => {
        const open = this.open.get(key);
        if (!open) return;
        const { status, view } = await respond(this.gateway, open.request);
        if (status !== 'done' || view.follows?.subject !== subject || this.hashOf(view) === open.shown) return;
        // Its player has used it meanwhile, and that reply is the newer one.
        if (this.open.get(key) !== open) return;
        if (await open.amend(view)) open.shown = this.hashOf(view);
        else this.open.delete(key);
      })
      .catch((error: unknown) => {
        if (refusalStatus(error) === undefined) logFailure(this.gateway.log, 'could not refresh a private view', error);
        else this.open.delete(key);
      });
  }

  /** Without the text, in which a time may be running down. */
  private hashOf({ fields, controls, image }: View): string {
    return this.gateway.hash(JSON.stringify([fields, controls, image]));
  }
}
