import type { KnownTool } from '@fragua/contracts';

export interface Units {
  readonly coins: readonly [one: string, many: string];
  readonly gems: readonly [one: string, many: string];
  readonly xp: readonly [one: string, many: string];
  /** What the chances of loot are called in a boost. */
  readonly drops: string;
  readonly tools: Readonly<Record<KnownTool, string>>;
  leastTier(tool: string, tier: number): string;
  readonly nothing: string;
  /** A player whose person is no longer known. */
  readonly someone: string;
}
