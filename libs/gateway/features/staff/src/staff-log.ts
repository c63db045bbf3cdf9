import { arg, type Choices, COLORS, optional, Pager } from '@fragua/gateway/chat';
import { LargeTransfers, StaffLog } from '@fragua/gateway/core';
import { done } from '@fragua/kernel';
import { entryTexts } from './entry-text';
import { chatCommand } from './texts';

/** So many of the longest entries fit in one message. */
const ENTRIES_PER_PAGE = 6;

const PARTS: Choices<'by' | 'about'> = {
  by: ['de', 'by', 'por', 'autor', 'author'],
  about: ['sobre', 'about', 'jugador', 'player'],
};
const FILTERS = { by: 'author', about: 'player', either: 'involving' } as const;

export const staffLog = chatCommand({
  id: 'staff-log',
  topic: 'admin',
  admin: true,
  right: 'either',
  args: { part: optional(arg.choice(PARTS)), person: optional(arg.subject), page: optional(arg.number) },
  wording: (t) => t.staff.log,
  async run(chat, { part, person = part && chat.player, page }) {
    const { gateway, guild, t, say } = chat;
    await gateway.get(LargeTransfers).catchUp(guild);
    const filter = { [FILTERS[part ?? 'either']]: person };
    const pager = new Pager(page, ENTRIES_PER_PAGE);
    return pager.answer(
      async (paging) => done(await gateway.get(StaffLog).read(guild, filter, paging)),
      async ({ rows, next }) => {
        const texts = await entryTexts(chat, rows);
        const which = { part, person: person && chat.mention(person) };
        return {
          title: person ? t.staff.titles[part ?? 'either'](say.player(person)) : t.staff.title,
          text: texts.join('\n\n') || t.staff.empty,
          ...pager.navigation(chat, 'staff-log', which, { next }),
          color: COLORS.plain,
          replaces: true,
        };
      },
    );
  },
});
