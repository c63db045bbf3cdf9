import { EventEmitter, once } from 'node:events';
import type { Message } from './message';
import type { Modal } from './modal';

/** What the bot showed. A deferred reply counts as a message, not an edit, when its content arrives. */
export type Shown =
  | { readonly kind: 'message' | 'ephemeral' | 'edit'; readonly message: Message }
  | { readonly kind: 'modal'; readonly modal: Modal };

/** All that the bot did, right and wrong, and the means to wait for more. */
export class Transcript {
  readonly shown: Shown[] = [];
  readonly unread: Shown[] = [];
  readonly violations: string[] = [];
  private readonly changes = new EventEmitter().setMaxListeners(0);

  constructor(private readonly patienceMs: number) {}

  show(shown: Shown): void {
    this.shown.push(shown);
    this.unread.push(shown);
    this.changed();
  }

  violate(what: string): void {
    this.violations.push(what);
    this.changed();
  }

  changed(): void {
    this.changes.emit('change');
  }

  assertClean(): void {
    if (this.violations.length > 0) throw new Error(`The bot broke Discord's rules:\n${this.violations.join('\n')}`);
  }

  /** Waits until `find` gives something. A violation ends the wait at once, as it is the likely cause of a silence. */
  async until<Found>(what: string, find: () => Found | undefined | false): Promise<Found> {
    const signal = AbortSignal.timeout(this.patienceMs);
    for (;;) {
      this.assertClean();
      const found = find();
      if (found !== undefined && found !== false) return found;
      if (signal.aborted) {
        const unread = this.unread.map((one) => `${one.kind}: ${'modal' in one ? one.modal.title : one.message.text}`);
        throw new Error(`Waited ${this.patienceMs} ms for ${what}. Unread: ${JSON.stringify(unread)}`);
      }
      await once(this.changes, 'change', { signal }).catch(() => undefined);
    }
  }

  /** Waits for the oldest unread thing that `pick` accepts, and marks it read. */
  read<Found>(what: string, pick: (shown: Shown) => Found | false): Promise<Found> {
    return this.until(what, () => {
      const index = this.unread.findIndex((shown) => pick(shown) !== false);
      const [shown] = index < 0 ? [] : this.unread.splice(index, 1);
      return shown && pick(shown);
    });
  }
}
