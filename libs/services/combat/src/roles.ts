import { combat, rewardEarned } from '@fragua/contracts';
import { done, handle, HOUR, on, type PlayerId, type Reaction, SECOND, type Timer, type Work } from '@fragua/kernel';
import { characters } from './character';
import type { OwedRole } from './character-events';
import { type Debt, endOnceGranted, roleBooks, rolesToBe } from './role-book';

const FIRST_WAIT = 30 * SECOND;
const LONGEST_WAIT = HOUR;

/** Discord may refuse a role for as long as the bot's own is too low, so the debt is announced until it is paid. */
export const roleReminder: Timer<{ player: PlayerId; grant: string; attempt: number }> = {
  name: 'role_reminder',
  async fire(work, { player, grant, attempt }) {
    const [{ owedRoles }, { debts }] = await Promise.all([work.read(characters, player), work.read(roleBooks, player)]);
    const owed = [...owedRoles, ...debts].find((debt) => debt.grant === grant);
    if (owed) announce(work, player, owed, attempt);
  },
};

/** An item's role is also owed in the character, which knows the item that its public event names. */
function announce(work: Work, player: PlayerId, owed: OwedRole | Omit<Debt, 'seconds'>, attempt: number): void {
  const { grant, role } = owed;
  if ('item' in owed) work.announce(combat.roleEarned, { player, ...owed, attempt });
  else work.announce(combat.roleDue, { player, role, change: owed.change, grant, attempt });
  const wait = Math.min(LONGEST_WAIT, FIRST_WAIT * 2 ** (attempt - 1));
  work.schedule(roleReminder, { player, grant, attempt: attempt + 1 }, work.now + wait);
}

export async function oweItemRole(work: Work, player: PlayerId, owed: OwedRole, seconds: number | null): Promise<void> {
  (await work.load(characters, player)).append({ type: 'RoleEarned', ...owed });
  (await work.load(roleBooks, player)).append({ type: 'RoleOwed', grant: owed.grant, role: owed.role, seconds });
  announce(work, player, owed, 1);
}

export const rewardRoles: Reaction = {
  name: 'reward_roles',
  handlers: [
    on(rewardEarned, async (work, { player, role }) => {
      if (role === null) return;
      const book = await work.load(roleBooks, player);
      // A daily quest would otherwise pile up debts where no bot pays them.
      if (book.state.debts.some((debt) => debt.role === role && debt.change === 'give' && debt.seconds === null))
        return;
      const grant = work.newId();
      book.append({ type: 'RoleOwed', grant, role, seconds: null });
      announce(work, player, { grant, role, change: 'give' }, 1);
    }),
  ],
};

/** A role that is about to be extended does not end: its confirmation sets this timer again. */
export const roleEnd: Timer<{ player: PlayerId; role: string }> = {
  name: 'role_end',
  async fire(work, { player, role }) {
    const book = await work.load(roleBooks, player);
    const until = book.state.held.get(role) ?? Infinity;
    if (until > work.now || rolesToBe('give', book.state).includes(role)) return;
    const grant = work.newId();
    book.append({ type: 'RoleEnded', grant, role });
    announce(work, player, { grant, role, change: 'take' }, 1);
  },
};

export const confirmRole = handle(combat.confirmRole, async (work, { player, grant }) => {
  const [character, book] = await Promise.all([work.load(characters, player), work.load(roleBooks, player)]);
  const ofItem = character.state.owedRoles.some((role) => role.grant === grant);
  if (ofItem) character.append({ type: 'RoleGranted', grant });
  const debt = book.state.debts.find((other) => other.grant === grant);
  if (!debt) return done({ wasOwed: ofItem });

  const { role } = debt;
  const until = debt.change === 'give' ? endOnceGranted(book.state, role, debt.seconds, work.now) : undefined;
  book.append({ type: 'RoleSettled', grant, role, ...(until !== undefined && { until }) });
  if (typeof until === 'number') work.schedule(roleEnd, { player, role }, until);
  return done({ wasOwed: true });
});
