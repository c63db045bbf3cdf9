import { progress } from '@fragua/contracts';
import { type PlayerId, readCatalogue, type ResetPart, type Work } from '@fragua/kernel';
import { journals } from '../journal';

export function concernsJournals(parts: readonly ResetPart[]): boolean {
  return parts.includes('level') || parts.includes('quests');
}

/**
 * Call it after combat's report: its log has then been read past every level from before the reset. Tallies, titles and
 * achievements stay, and so does what was finished of other quests than the story, which would else pay twice.
 */
export async function resetJournal(work: Work, player: PlayerId, parts: readonly ResetPart[]): Promise<void> {
  const journal = await work.load(journals, player);
  if (journal.version === 0) return;
  if (parts.includes('level')) journal.append({ type: 'AttainmentsForgotten' });
  if (!parts.includes('quests')) return;
  const catalogue = await readCatalogue(work, progress.quests.stream);
  const begun = new Set([...journal.state.finished.keys(), ...journal.state.banked.keys()]);
  const quests = [...begun].filter((key) => catalogue.get(key)?.definition.type === 'story');
  journal.append({ type: 'StoryRestarted', quests });
}
