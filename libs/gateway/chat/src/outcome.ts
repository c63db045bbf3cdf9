import type { View } from '@fragua/contracts';
import type { Refusal } from '@fragua/kernel';

/** A refusal, or a pending command, is worded from the catalogue unless it brings a view of its own. */
export type Outcome =
  | { readonly status: 'done'; readonly data: unknown; readonly view: View }
  | { readonly status: 'pending'; readonly data?: unknown; readonly view?: View }
  | (Refusal & {
      readonly view?: View;
      /** The arguments make no sense together, so another reading of the message may be the one meant. */
      readonly misread?: true;
    });
