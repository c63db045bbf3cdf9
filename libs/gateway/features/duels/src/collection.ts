import { inventory, match } from '@fragua/contracts';
import { titleOf } from '@fragua/engine';
import { waysToGet } from '@fragua/features/bag';
import { arg, COLORS, lines, optional, type Outcome, Pager } from '@fragua/gateway/chat';
import { itemKeyOf } from '@fragua/kernel';
import { menuRows, shortened } from './fitting';
import { shortName } from './naming';
import { type Chat, chatCommand } from './texts';

const PER_PAGE = 10;
const MAX_LINE = 150;

function sets(chat: Chat, page: number | undefined): Promise<Outcome> {
  const { collection } = chat.t.duels.built;
  const pager = new Pager(page, PER_PAGE);
  return pager.answer(
    (paging) => chat.ask(inventory.cardSets, { player: chat.player, ...paging }),
    async ({ rows, total }) => {
      const titled = await Promise.all(
        rows.map(async (row) => {
          const found = await chat.ask(match.decks.get, { name: row.deck });
          return {
            ...row,
            title: shortName(chat, found.status === 'done' ? titleOf(found.data.definition) : row.deck),
          };
        }),
      );
      const { footer, controls } = pager.navigation(chat, 'collection', {}, { total });
      const options = titled.map(({ deck, title }) => ({ label: title, action: chat.action('collection', { deck }) }));
      const listed = titled.map(
        ({ title, owned, cards }) => `${owned === cards ? '✅' : '🃏'} ${title} — ${owned}/${cards}`,
      );
      return {
        title: collection.title,
        text: lines(...listed) || collection.none,
        footer,
        color: COLORS.plain,
        controls: [...menuRows(collection.openSet, options), ...controls],
        replaces: true,
      };
    },
  );
}

async function lineOf(chat: Chat, { item, held, retired }: inventory.OwnedCard): Promise<string> {
  const name = shortened(chat.say.asset(item), MAX_LINE);
  if (held > 0) return `✅ ${name} x${chat.say.number(held)}`;
  const [way = chat.t.duels.built.collection.retired] = retired ? [] : (await waysToGet(chat, item)).ways;
  return `⬜ ${name} — ${shortened(way, MAX_LINE)}`;
}

async function oneSet(chat: Chat, name: string, page: number | undefined): Promise<Outcome> {
  const { collection } = chat.t.duels.built;
  const found = await chat.ask(match.decks.get, { name });
  if (found.status === 'refused') return found;
  const { key: deck, definition } = found.data;
  const pager = new Pager(page, PER_PAGE);
  return pager.answer(
    (paging) => chat.ask(inventory.collection, { player: chat.player, deck, ...paging }),
    async ({ rows, total }) => {
      const { footer, controls } = pager.navigation(chat, 'collection', { deck }, { total });
      const options = rows.map(({ item }) => ({
        label: chat.say.itemName(item),
        action: chat.action('item', { item: itemKeyOf(item) }, { for: 'anyone' }),
      }));
      return {
        title: `${collection.title} · ${shortName(chat, titleOf(definition))}`,
        text: lines(...(await Promise.all(rows.map((row) => lineOf(chat, row))))) || collection.noItems,
        footer,
        color: COLORS.plain,
        controls: [...menuRows(chat.t.duels.menus.readCard, options), ...controls],
        replaces: true,
      };
    },
  );
}

export const collection = chatCommand({
  id: 'collection',
  topic: 'duels',
  outlasts: true,
  args: { deck: optional(arg.deck), page: optional(arg.number) },
  wording: (t) => t.duels.built.commands.collection,
  run: (chat, { deck, page }) => (deck === undefined ? sets(chat, page) : oneSet(chat, deck, page)),
});
