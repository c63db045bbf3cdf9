import type { z } from 'zod';
import type { PublicEvent } from './contract';
import type { ServiceName } from './ids';
import type { Instant } from './time';
import type { Work } from './work';

/** When and where an event happened. A reaction judges by `at`, not by `work.now`: a kill at 23:59 may arrive at 00:01. */
export interface Occasion {
  readonly id: string;
  readonly at: Instant;
  readonly source: ServiceName;
}

export interface EventHandler {
  readonly event: PublicEvent;
  run(work: Work, data: unknown, occasion: Occasion): Promise<void>;
}

/**
 * What a service does when public events happen. It sees each event of its types once, in the order of one service and
 * guild, and in no order between two services. Many events may share one `Work`, which commits with the checkpoint. One
 * that throws is tried again, and holds up the later events of that service in that guild alone.
 */
export interface Reaction {
  /** Its checkpoints are stored under it. With a new name it starts again from the oldest event in the log. */
  readonly name: string;
  readonly handlers: readonly EventHandler[];
}

export function on<D extends z.ZodType>(
  event: PublicEvent<D>,
  run: (work: Work, data: z.output<D>, occasion: Occasion) => Promise<void>,
): EventHandler {
  return { event, run };
}
