import { progress } from '@fragua/contracts';
import { done, handle, NameIndex, pageOf, type Stream } from '@fragua/kernel';
import { type Journal, type JournalEvent, journals } from './journal';

export function keepTitle(
  journal: Pick<Stream<Journal, JournalEvent>, 'state' | 'append'>,
  title: string | null,
): void {
  if (title !== null && !journal.state.titles.includes(title)) journal.append({ type: 'TitleEarned', title });
}

export const titleHandlers = [
  handle(progress.titles, async (work, { player, ...paging }) => {
    const { titles, worn } = await work.read(journals, player);
    return done({
      ...pageOf(
        titles.map((title) => ({ title, worn: title === worn })),
        paging,
      ),
      worn,
    });
  }),

  handle(progress.wearTitle, async (work, { title: typed }) => {
    const journal = await work.load(journals, work.player);
    const { titles, worn } = journal.state;
    let title = typed;
    if (typed !== null && !titles.includes(typed)) {
      const found = new NameIndex(titles.map((name) => ({ key: name, name }))).find(typed, 'unknown_title');
      if (found.status === 'refused') return found;
      title = found.data.key;
    }
    if (title !== worn) journal.append({ type: 'TitleWorn', title });
    return done({ title });
  }),

  handle(progress.wornTitles, async (work, { players }) => {
    const all = await Promise.all(
      players.map(async (player) => ({ player, title: (await work.read(journals, player)).worn })),
    );
    return done({ rows: all.flatMap(({ player, title }) => (title === null ? [] : [{ player, title }])) });
  }),
];
