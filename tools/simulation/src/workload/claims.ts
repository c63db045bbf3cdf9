import type { Goods, PlayerId } from '@fragua/kernel';

/** What one player's wallet, bag and XP gained and lost. */
export interface Change {
  readonly player: PlayerId;
  readonly gained?: Goods;
  readonly lost?: Goods;
}

/** What a `done` reply says has happened. The log must show it exactly once. A refusal claims nothing. */
export type Claim =
  | { readonly is: 'exchange'; readonly cause: string; readonly id?: string; readonly changes: readonly Change[] }
  | { readonly is: 'event'; readonly type: string }
  | { readonly is: 'step'; readonly match: string; readonly step: number };

/** @param id left out where the reply does not name its exchange */
export function moved(cause: string, id: string | undefined, ...changes: Change[]): Claim[] {
  return [{ is: 'exchange', cause, id, changes }];
}

/** For a command that moves no goods. Every command that can append this type of event must claim it. */
export function recorded(type: string): Claim[] {
  return [{ is: 'event', type }];
}

export function stepped({ match, version }: { match: string; version: number }): Claim[] {
  return [{ is: 'step', match, step: version }];
}

export function nothing(): Claim[] {
  return [];
}
