import { combat, economy, rewardEarned } from '@fragua/contracts';
import {
  DAY,
  done,
  handle,
  HOUR,
  on,
  type PlayerId,
  type Reaction,
  SECOND,
  type Timer,
  type Work,
} from '@fragua/kernel';
import { characters } from './character';
import type { OwedRole } from './character-events';
import { type Debt, endOnceGranted, isOwedBy, keepersOf, LEVEL, roleBooks, rolesToBe, whyNoRole } from './role-book';

const FIRST_WAIT = 30 * SECOND;
const LONGEST_WAIT = HOUR;
/** About 8 days. A rank is also owed to all who have left, and a gateway that has heard of a debt keeps trying by itself. */
const QUIET_ATTEMPTS = 20;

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
  const quiet = !('item' in owed) && owed.quiet === true;
  if ('item' in owed) work.announce(combat.roleEarned, { player, ...owed, attempt });
  else work.announce(combat.roleDue, { player, role, change: owed.change, grant, attempt, ...(quiet && { quiet }) });
  if (quiet && attempt >= QUIET_ATTEMPTS) return;
  const wait = Math.min(quiet ? DAY : LONGEST_WAIT, FIRST_WAIT * 2 ** (attempt - 1));
  work.schedule(roleReminder, { player, grant, attempt: attempt + 1 }, work.now + wait);
}

export async function oweItemRole(work: Work, player: PlayerId, owed: OwedRole, seconds: number | null): Promise<void> {
  (await work.load(characters, player)).append({ type: 'RoleEarned', ...owed });
  (await work.load(roleBooks, player)).append({ type: 'RoleOwed', grant: owed.grant, role: owed.role, seconds });
  announce(work, player, owed, 1);
}

export async function oweRole(
  work: Work,
  player: PlayerId,
  owed: { role: string; seconds: number | null; source?: string; quiet?: boolean },
): Promise<void> {
  const grant = work.newId();
  (await work.load(roleBooks, player)).append({ type: 'RoleOwed', grant, ...owed });
  announce(work, player, { grant, role: owed.role, change: 'give', quiet: owed.quiet }, 1);
}

async function endRole(work: Work, player: PlayerId, role: string, quiet?: true): Promise<void> {
  const grant = work.newId();
  (await work.load(roleBooks, player)).append({ type: 'RoleEnded', grant, role, ...(quiet && { quiet }) });
  announce(work, player, { grant, role, change: 'take', quiet }, 1);
}

/** Takes back what one source gave: its seconds, or its hold for good. What other sources gave stays. */
export async function revokeRole(
  work: Work,
  player: PlayerId,
  role: string,
  source: string,
  seconds: number | null,
): Promise<void> {
  const book = await work.load(roleBooks, player);
  const held = book.state.held.get(role);
  let until: number | undefined;
  if (seconds === null) {
    const isLast = keepersOf(book.state, role).every((other) => other === source);
    if (held === null && isLast) until = book.state.beneath.get(role) ?? work.now;
  } else if (typeof held === 'number' && !book.state.debts.some(isOwedBy(source, role)))
    until = held - seconds * SECOND;
  book.append({ type: 'RoleRevoked', role, source, ...(until !== undefined && { until }) });

  // Its timer may have passed while the grant that is now cancelled was awaited.
  const end = book.state.held.get(role) ?? Infinity;
  if (end <= work.now && !rolesToBe('give', book.state).includes(role)) await endRole(work, player, role, true);
  else if (until !== undefined) work.schedule(roleEnd, { player, role }, Math.max(until, work.now));
}

export const boughtRoles: Reaction = {
  name: 'bought_roles',
  handlers: [
    on(economy.purchaseMade, async (work, { player, exchange, role }) => {
      if (role) await oweRole(work, player, { role: role.id, seconds: role.seconds, source: exchange });
    }),
    on(economy.exchangeUndone, async (work, { undoes, restocks, role }) => {
      if (role && restocks) await revokeRole(work, restocks.buyer, role.id, undoes, role.seconds);
    }),
  ],
};

export const rewardRoles: Reaction = {
  name: 'reward_roles',
  handlers: [
    on(rewardEarned, async (work, { player, role }) => {
      if (role === null) return;
      const { debts } = await work.read(roleBooks, player);
      // A daily quest would otherwise pile up debts where no bot pays them.
      if (debts.some((debt) => debt.role === role && debt.change === 'give' && debt.seconds === null && !debt.source))
        return;
      await oweRole(work, player, { role, seconds: null });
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
    await endRole(work, player, role);
  },
};

export const confirmRole = handle(combat.confirmRole, async (work, { player, grant }) => {
  const [character, book] = await Promise.all([work.load(characters, player), work.load(roleBooks, player)]);
  const ofItem = character.state.owedRoles.some((role) => role.grant === grant);
  if (ofItem) character.append({ type: 'RoleGranted', grant });
  const debt = book.state.debts.find((other) => other.grant === grant);
  const late = book.state.cancelled.find((other) => other.grant === grant)?.role;
  if (late && !book.state.held.has(late) && !book.state.debts.some(({ role }) => role === late))
    await endRole(work, player, late, true);
  if (!debt) return done({ wasOwed: ofItem });

  const { role } = debt;
  const until = debt.change === 'give' ? endOnceGranted(book.state, role, debt.seconds, work.now) : undefined;
  book.append({ type: 'RoleSettled', grant, role, ...(until !== undefined && { until }) });
  if (typeof until === 'number') work.schedule(roleEnd, { player, role }, until);
  return done({ wasOwed: true });
});

export const roleStanding = handle(combat.roleStanding, async (work, { player, role, worn, bought }) => {
  const book = await work.read(roleBooks, player);
  if (bought !== undefined && !keepersOf(book, role).includes(bought)) return done({ forGood: true, owed: true });
  const reason = whyNoRole(book, role, worn);
  const isComing = book.debts.some((debt) => debt.role === role && debt.change === 'give' && debt.seconds === null);
  return done({ forGood: isComing || reason === 'role_held', owed: reason === 'role_owed' });
});

export const forfeitRoles = handle(combat.forfeitRoles, async (work, { player }) => {
  const [character, book] = await Promise.all([work.load(characters, player), work.load(roleBooks, player)]);
  const { state } = book;
  const ending = [...state.held].filter(
    ([role, until]) => until !== null || keepersOf(state, role).every((source) => source === LEVEL),
  );
  for (const { grant } of character.state.owedRoles) character.append({ type: 'RoleGranted', grant });
  book.append({ type: 'RolesForfeited' });
  return done({ roles: [...new Set([...ending.map(([role]) => role), ...rolesToBe('take', state)])] });
});
