import { type Control, match, type View } from '@fragua/contracts';
import { isPlayable } from '@fragua/engine';
import { type ActionArgs, COLORS, lines, type Outcome, Pager } from '@fragua/gateway/chat';
import { type Answer, done } from '@fragua/kernel';
import { menuRows, shortened } from '../fitting';
import { cardStats, shortName } from '../naming';
import type { Chat } from '../texts';
import type { OwnDeck } from './shelf';

const CARDS_PER_PAGE = 20;
const DECKS_PER_PAGE = 20;

export function cardsOf(deck: OwnDeck): match.CardPick[] {
  return deck.draft ?? deck.cards;
}

export function sizeOf(cards: readonly match.CardPick[]): number {
  return cards.reduce((size, { copies }) => size + copies, 0);
}

/** What every control of one deck's builder carries. */
export function about({ slot, made }: OwnDeck, step?: string, more: ActionArgs = {}): ActionArgs {
  return { slot, made, step, ...more };
}

export async function inspected(chat: Chat, cards: match.CardPick[]): Promise<Answer<match.PickedCard[]>> {
  const found = await chat.gateway.ask(
    match.inspectCards,
    chat.guild,
    { player: chat.player, cards },
    { role: 'service' },
  );
  return found.status === 'done' ? done(found.data.cards) : found;
}

function nameOf(chat: Chat, { face, deck, card }: match.PickedCard): string {
  return face
    ? `${face.type === 'legend' ? '👑 ' : ''}${shortName(chat, face.name)}`
    : `${shortened(deck, 24)} #${card}`;
}

function lineOf(chat: Chat, pick: match.PickedCard): string {
  const { built } = chat.t.duels;
  const { face, copies, owned } = pick;
  const stock = owned === null ? '' : ` · ${owned < copies ? '⚠️ ' : ''}${built.owned(chat.say.number(owned))}`;
  return `${nameOf(chat, pick)} x${copies} — ${face ? cardStats(chat, face) + stock : built.gone}`;
}

function panel(chat: Chat, deck: OwnDeck, text: string, footer: string | undefined, controls: Control[][]): View {
  const title = `🛠️ ${deck.name} · ${chat.t.duels.cards(sizeOf(cardsOf(deck)))}`;
  return { title, text, footer, color: COLORS.plain, controls, replaces: true };
}

/** The deck as it stands, with a menu that takes a copy out. */
export async function deckPanel(chat: Chat, deck: OwnDeck, page?: number, notice?: string): Promise<Outcome> {
  const { built, buttons, levels } = chat.t.duels;
  const all = cardsOf(deck);
  const pager = new Pager(page, CARDS_PER_PAGE);
  const [cards, settings] = await Promise.all([
    inspected(chat, pager.slice(all)),
    chat.gateway.ask(match.settings.get, chat.guild, {}, { role: 'service' }),
  ]);
  if (cards.status === 'refused') return cards;
  if (settings.status === 'refused') return settings;
  const { footer, controls } = pager.navigation(chat, 'built-edit', about(deck), { total: all.length });
  const removals = cards.data.map((pick) => ({
    label: nameOf(chat, pick),
    action: chat.action(
      'built-edit',
      about(deck, 'remove', { deck: pick.deck, card: String(pick.card), n: pick.copies, page: pager.page }),
    ),
  }));
  const button = (label: string, step: string): Control => chat.button(label, 'built-edit', about(deck, step));
  const isReady = deck.saved && !deck.draft;
  const text = lines(
    notice,
    built.rules(settings.data.deckMin, settings.data.deckMax, match.MAX_BUILT_COPIES),
    ...cards.data.map((pick) => lineOf(chat, pick)),
    !isReady && built.unsaved,
  );
  const actions = [
    button(built.buttons.add, 'sources'),
    button(built.buttons.copy, 'models'),
    ...(isReady
      ? [button(buttons.useDeck, 'use'), button(built.buttons.try, 'try')]
      : [button(built.buttons.save, 'save')]),
    ...(deck.saved && deck.draft ? [button(built.buttons.discard, 'discard')] : []),
  ];
  const tries = (['easy', 'hard'] as const).map((level) =>
    chat.button(built.buttons.tryAt(levels[level]), 'built-edit', about(deck, 'try', { level })),
  );
  const rows = [...menuRows(built.menus.remove, removals), actions, ...(isReady ? [tries] : []), ...controls];
  const view = panel(chat, deck, text, footer, rows);
  return { status: 'done', data: { name: deck.name, cards: all, saved: isReady }, view };
}

/** The guild's decks: to take cards from (`sources`), or to copy whole (`models`). */
export function decksPanel(chat: Chat, deck: OwnDeck, step: 'sources' | 'models', page?: number): Promise<Outcome> {
  const { built } = chat.t.duels;
  const pager = new Pager(page, DECKS_PER_PAGE);
  return pager.answer(
    (paging) => chat.ask(match.deckChoices, { ...paging, sets: step === 'sources' }),
    ({ rows, total }) => {
      const { footer, controls } = pager.navigation(chat, 'built-edit', about(deck, step), { total });
      const options = rows.map(({ key, name }) => ({
        label: shortName(chat, name),
        action: chat.action('built-edit', about(deck, step === 'sources' ? 'browse' : 'copy', { deck: key })),
      }));
      const back = chat.button(built.buttons.back, 'built-edit', about(deck));
      return panel(chat, deck, built[step], footer, [...menuRows(built.menus.deck, options), [back], ...controls]);
    },
  );
}

/** One deck's cards, with a menu that puts a copy in. */
export async function sourcePanel(chat: Chat, deck: OwnDeck, source: string, page?: number): Promise<Outcome> {
  const { built } = chat.t.duels;
  const found = await chat.ask(match.decks.get, { name: source });
  if (found.status === 'refused') return found;
  const { key, definition } = found.data;
  const pager = new Pager(page, CARDS_PER_PAGE);
  const copiesOf = (id: number): number =>
    cardsOf(deck).find((pick) => pick.deck === key && pick.card === id)?.copies ?? 0;
  const cards = await inspected(
    chat,
    pager.slice(definition.cards).map(({ id }) => ({ deck: key, card: id, copies: copiesOf(id) })),
  );
  if (cards.status === 'refused') return cards;
  const options = cards.data
    .filter(({ face, copies }) => face && copies < (face.type === 'legend' ? 1 : match.MAX_BUILT_COPIES))
    .map((pick) => ({
      label: nameOf(chat, pick),
      action: chat.action(
        'built-edit',
        about(deck, 'add', { deck: key, card: String(pick.card), n: pick.copies + 1, page: pager.page }),
      ),
    }));
  const total = definition.cards.length;
  const { footer, controls } = pager.navigation(chat, 'built-edit', about(deck, 'browse', { deck: key }), { total });
  const ways = [
    chat.button(built.buttons.otherDeck, 'built-edit', about(deck, 'sources')),
    chat.button(built.buttons.back, 'built-edit', about(deck)),
  ];
  const text = lines(!isPlayable(definition) && built.isSet, ...cards.data.map((pick) => lineOf(chat, pick)));
  const view = panel(chat, deck, text, footer, [...menuRows(built.menus.add, options), ways, ...controls]);
  return { status: 'done', data: { cards: cards.data }, view };
}
