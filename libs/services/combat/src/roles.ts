import { combat } from '@fragua/contracts';
import { done, handle, HOUR, type PlayerId, SECOND, type Timer, type Work } from '@fragua/kernel';
import { characters } from './character';
import type { OwedRole } from './character-events';

const FIRST_WAIT = 30 * SECOND;
const LONGEST_WAIT = HOUR;

/** Discord may refuse a role for as long as the bot's own is too low, so the debt is announced until it is paid. */
export const roleReminder: Timer<{ player: PlayerId; grant: string; attempt: number }> = {
  name: 'role_reminder',
  async fire(work, { player, grant, attempt }) {
    const owed = (await work.read(characters, player)).owedRoles.find((role) => role.grant === grant);
    if (owed) announceRole(work, player, owed, attempt);
  },
};

export function announceRole(work: Work, player: PlayerId, owed: OwedRole, attempt: number): void {
  work.announce(combat.roleEarned, { player, ...owed, attempt });
  const wait = Math.min(LONGEST_WAIT, FIRST_WAIT * 2 ** (attempt - 1));
  work.schedule(roleReminder, { player, grant: owed.grant, attempt: attempt + 1 }, work.now + wait);
}

export const confirmRole = handle(combat.confirmRole, async (work, { player, grant }) => {
  const character = await work.load(characters, player);
  const wasOwed = character.state.owedRoles.some((role) => role.grant === grant);
  if (wasOwed) character.append({ type: 'RoleGranted', grant });
  return done({ wasOwed });
});
