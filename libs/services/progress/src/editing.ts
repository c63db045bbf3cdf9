import { combat, progress } from '@fragua/contracts';
import { type Handler, mustAsk, playersIn, readCatalogue, sweep, WHOLE_GUILD, type Work } from '@fragua/kernel';
import { almanacs } from './almanac';
import { openDesk } from './desk';
import { roster } from './journal';
import { settle } from './paying';
import { editsOf } from './quest-book';
import { noteWorldChanged } from './survey';

/** The payments of a sweep that Discord is told of. */
export const TOLD_OF_A_SWEEP = 10;

/** Pays all whom an edit has made due. Combat's roster has those who have done nothing since the log began. */
export const backPay = sweep<null>({
  name: 'back-pay',
  rosters: [
    (work, _terms, after, limit) => playersIn(work, roster, after, limit),
    async (work, _terms, after, limit) => (await mustAsk(work, combat.roster, { after, limit })).players,
  ],
  visit: async (work, player, _terms, paid) =>
    settle(await openDesk(work, player, 'record'), work.now, TOLD_OF_A_SWEEP - paid),
});

async function noteQuests(work: Work): Promise<void> {
  const almanac = await work.load(almanacs, WHOLE_GUILD);
  almanac.append(...editsOf(await readCatalogue(work, progress.quests.stream), almanac.state, work.now));
  await noteWorldChanged(work);
}

/** Makes an edit of quests or achievements bring its consequences in its own commit, before any deed can see it. */
export function withConsequences(handler: Handler): Handler {
  const { contract } = handler;
  const kind = [progress.quests, progress.achievements].find(({ define, retire, revert }) =>
    [define, retire, revert].some((edit) => edit === contract),
  );
  if (!kind) return handler;
  const read = (work: Work): Promise<unknown> =>
    kind === progress.quests
      ? readCatalogue(work, progress.quests.stream)
      : readCatalogue(work, progress.achievements.stream);
  return {
    contract,
    async run(work, input) {
      const before = await read(work);
      const answer = await handler.run(work, input);
      if (answer.status === 'refused' || (await read(work)) === before) return answer;
      if (kind === progress.quests) await noteQuests(work);
      await backPay.start(work, WHOLE_GUILD, null);
      return answer;
    },
  };
}
