import type { Pace } from '@fragua/gateway/core';
import type { Instant, PlayerId } from '@fragua/kernel';
import type { Observations } from '../observations';
import type { Feeder } from '../report';
import type { UsualPrices } from '../usual-prices';

/** What every detector is given. Each answers with its findings, the strongest first. */
export interface Scene {
  readonly seen: Observations;
  readonly prices: UsualPrices;
  readonly pace: Pace;
  /** Whether something falls in the window, and none of these players has been erased. */
  counts(at: Instant, ...players: PlayerId[]): boolean;
  newness(player: PlayerId, at: Instant): Pick<Feeder, 'youngAccount' | 'newToGame'>;
}
