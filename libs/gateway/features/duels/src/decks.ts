import { match, refuse, type View } from '@fragua/contracts';
import { type Deck, deckSize, isPlayable, leaderOf, titleOf } from '@fragua/engine';
import { arg, COLORS, hidden, lines, optional, Pager } from '@fragua/gateway/chat';
import { chooseBuilt } from './built/builder';
import { deckPanel } from './built/panels';
import { named, shelfOf } from './built/shelf';
import { menuRows, shortened } from './fitting';
import { cardRules, cardStats, shortName } from './naming';
import { type Chat, chatCommand } from './texts';

const DECKS_PER_PAGE = 10;
const CARDS_PER_PAGE = 20;
const MAX_NAME = 100;
const MAX_DESCRIPTION = 1000;

function fullName({ say }: Chat, name: string): string {
  return shortened(say.template(name), MAX_NAME);
}

function deckView(chat: Chat, key: string, deck: Deck, { page, heading }: { page?: number; heading?: string }): View {
  const { duels } = chat.t;
  const leader = leaderOf(deck, duels.plainLeader);
  const pager = new Pager(page, CARDS_PER_PAGE);
  const others = deck.cards.filter((card) => card !== leader).toSorted((a, b) => a.cost - b.cost);
  const cards = pager.slice([leader, ...others]);
  const listed = cards.map((card) => {
    const name = `${card === leader ? '👑 ' : ''}${shortName(chat, card.name)}${card.copies > 1 ? ` x${card.copies}` : ''}`;
    return `${name} — ${cardStats(chat, card)}`;
  });
  const options = cards
    .filter((card) => deck.cards.includes(card))
    .map(({ id, name }) => ({
      label: shortName(chat, name),
      action: chat.action('card', { name: `#${id}`, deck: key }, { for: 'anyone' }),
    }));
  const { footer, controls } = pager.navigation(chat, 'deck-view', { deck: key }, { total: others.length + 1 });
  const use = chat.button(duels.buttons.useDeck, 'deck', { deck: key }, { for: 'anyone', style: 'success' });
  return {
    title: `🃏 ${fullName(chat, titleOf(deck))} · ${duels.cards(deckSize(deck))}`,
    text: lines(heading && `${heading}\n`, ...listed),
    footer: [duels.statsLegend, footer ?? []].flat().join(' · '),
    color: COLORS.plain,
    controls: [
      ...menuRows(duels.menus.readCard, options),
      ...controls,
      ...(heading || !isPlayable(deck) ? [] : [[use]]),
    ],
  };
}

const decks = chatCommand({
  id: 'decks',
  topic: 'duels',
  args: { page: optional(arg.number) },
  wording: (t) => t.duels.commands.decks,
  run(chat, { page }) {
    const { t, say } = chat;
    const pager = new Pager(page, DECKS_PER_PAGE);
    return pager.answer(
      (paging) => chat.ask(match.deckChoices, paging),
      ({ rows, total }) => {
        const { footer, controls } = pager.navigation(chat, 'decks', {}, { total });
        const listed = rows.map(({ name, cards, leader, chosen }) => {
          const about = `${t.duels.cards(cards)} · 👑 ${shortName(chat, leader ?? t.duels.plainLeader)}`;
          return `${chosen ? '✅' : '🃏'} ${fullName(chat, name)} — ${about}`;
        });
        const options = rows.map(({ key, name }) => ({
          label: fullName(chat, name),
          action: chat.action('deck-view', { deck: key }),
        }));
        return {
          title: t.duels.decksTitle,
          text:
            total === 0 ? chat.refusalText(refuse('no_decks', {})) : lines(...listed, `\n${t.duels.howToChoose(say)}`),
          footer,
          color: COLORS.plain,
          controls: [...menuRows(t.duels.menus.viewDeck, options), ...controls],
          replaces: true,
        };
      },
    );
  },
});

const deck = chatCommand({
  id: 'deck',
  topic: 'duels',
  args: { deck: optional(arg.deck) },
  wording: (t) => t.duels.commands.deck,
  async run(chat, { deck: name }) {
    const { chosen, current } = chat.t.duels;
    const player = chat.say.player(chat.player);
    const shelf = await shelfOf(chat);
    if (shelf.status === 'refused') return shelf;
    if (name === undefined) {
      const built = shelf.data.find((each) => each.chosen);
      return built
        ? deckPanel(chat, built, 1, current(player))
        : chat.answer(match.chosenDeck, {}, (own) => deckView(chat, own.key, own.deck, { heading: current(player) }));
    }
    // A button is for a ready deck, even one that shares its name with a built one.
    const built = chat.pressed
      ? undefined
      : named(
          shelf.data.filter(({ saved }) => saved),
          name,
        );
    return built
      ? chooseBuilt(chat, built)
      : chat.answer(match.chooseDeck, { deck: name }, (own) =>
          deckView(chat, own.key, own.deck, { heading: chosen(player) }),
        );
  },
});

/** Looks at a deck without choosing it. */
const viewDeck = chatCommand({
  id: 'deck-view',
  topic: 'duels',
  args: { deck: hidden(arg.deck), page: hidden(arg.number) },
  async run(chat, { deck: name, page }) {
    if (name === undefined) return refuse('unknown_action', {});
    return chat.answer(match.decks.get, { name }, ({ key, definition }) => ({
      ...deckView(chat, key, definition, { page }),
      replaces: page !== undefined,
    }));
  },
});

const card = chatCommand({
  id: 'card',
  topic: 'duels',
  outlasts: true,
  args: { name: arg.card, deck: hidden(arg.deck) },
  wording: (t) => t.duels.commands.card,
  run: (chat, which) =>
    chat.answer(match.card, which, (found) => {
      const { duels } = chat.t;
      const rules = cardRules(chat, found.card);
      const description = shortened(chat.say.template(found.card.description), MAX_DESCRIPTION);
      return {
        title: `${found.leads ? '👑' : '🃏'} ${fullName(chat, found.card.name)}`,
        // Twelve effects outgrow a field, so it is the description that goes in one.
        text: lines(
          cardStats(chat, found.card),
          ...(rules.length > 0 ? rules.map((rule) => `• ${rule}`) : [duels.noEffects]),
        ),
        fields: description.trim() ? [{ name: duels.description, value: description }] : [],
        footer: [duels.ofDeck(shortName(chat, found.deck)), found.card.type === 'spell' ? [] : duels.statsLegend]
          .flat()
          .join(' · '),
        color: COLORS.plain,
      };
    }),
});

export const deckCommands = [decks, deck, viewDeck, card];
