import { progress } from '@fragua/contracts';
import type { Gateway } from '@fragua/gateway/core';
import { type GuildId, type PublicEvent, SECOND } from '@fragua/kernel';
import { subjects } from '@fragua/runtime';

/** How long a request is held for the services to take their steps. They go on without it. */
const HOLD = 5 * SECOND;

/** Looks at once, whenever the guild has this event, and a last time when the hold is over. */
async function comesTrue(
  { bus }: Gateway,
  guild: GuildId,
  { name: type, version }: PublicEvent,
  isSo: () => Promise<boolean>,
): Promise<boolean> {
  let wake = (): void => undefined;
  let isOver = false;
  const stopListening = bus.listen(subjects.event({ type, version, guild }), () => wake());
  const timer = setTimeout(() => {
    isOver = true;
    wake();
  }, HOLD);
  try {
    for (;;) {
      const isLast = isOver;
      const woken = new Promise<void>((resolve) => (wake = resolve));
      if (await isSo()) return true;
      if (isLast) return false;
      await woken;
    }
  } finally {
    clearTimeout(timer);
    await stopListening();
  }
}

export function isResetInTime(gateway: Gateway, guild: GuildId, reset: string): Promise<boolean> {
  return comesTrue(gateway, guild, progress.playerReset, async () => {
    const found = await gateway.ask(progress.reset, guild, { reset });
    return found.status === 'done' && found.data.finished;
  });
}

export function isSettledInTime(gateway: Gateway, guild: GuildId, number: number): Promise<boolean> {
  return comesTrue(gateway, guild, progress.seasonEnded, async () => {
    const found = await gateway.ask(progress.season, guild, { number });
    return found.status === 'done' && found.data.status === 'ended';
  });
}
