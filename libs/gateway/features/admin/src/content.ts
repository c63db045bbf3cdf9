import { withoutDefaults } from '@fragua/content';
import { CONTENT_KINDS, refuse, WORLD_SECTIONS, worldSchema, type WorldSection } from '@fragua/contracts';
import { arg, type Choices, COLORS, inRows, lines, optional, type Outcome, Pager } from '@fragua/gateway/chat';
import { countContent, dependentsOf } from '@fragua/gateway/worlds';
import type { ContentKind } from '@fragua/kernel';
import { checkedChange } from './checked-change';
import { type Chat, chatCommand } from './texts';

const ENTRIES_PER_PAGE = 10;
const SHOWN_DEPENDENTS = 15;
/** A longer definition is sent as a file only. */
const SHOWN_JSON = 1500;

export const SECTIONS: Choices<WorldSection> = {
  items: ['objetos', 'items', 'objeto', 'item'],
  offers: ['ofertas', 'offers', 'oferta', 'offer'],
  mobs: ['mobs', 'mobs', 'mob', 'enemigos', 'enemigo'],
  areas: ['áreas', 'areas', 'area'],
  mutations: ['mutaciones', 'mutations', 'mutación', 'mutation'],
  decks: ['mazos', 'decks', 'mazo', 'deck'],
  quests: ['misiones', 'quests', 'misión', 'quest'],
  achievements: ['logros', 'achievements', 'logro', 'achievement'],
  raids: ['incursiones', 'raids', 'incursión', 'raid'],
  boosts: ['eventos', 'boosts', 'evento', 'boost', 'events', 'event'],
  incomes: ['sueldos', 'incomes', 'sueldo', 'income'],
  ranks: ['rangos', 'ranks', 'rango', 'rank'],
};
const ACTIONS: Choices<'list' | 'view' | 'retire' | 'restore'> = {
  list: ['listar', 'list', 'lista'],
  view: ['ver', 'view'],
  retire: ['retirar', 'retire'],
  restore: ['restaurar', 'restore'],
};

export async function showCounts(chat: Chat): Promise<Outcome> {
  const counts = await countContent(chat.gateway, chat.guild);
  if (counts.status === 'refused') return counts;
  const { t, say } = chat;
  const filled = WORLD_SECTIONS.filter((kind) => counts.data[kind] !== 0);
  const buttons = filled.map((kind) => chat.button(t.admin.sections[kind], 'content', { kind }));
  const install = chat.button(t.admin.installStarter, 'world', { action: 'install' }, { style: 'success' });
  const fields = WORLD_SECTIONS.map((kind) => ({
    name: t.admin.sections[kind],
    value: counts.data[kind] === null ? '?' : say.number(counts.data[kind]),
    inline: true,
  }));
  return {
    ...counts,
    view: {
      title: t.admin.contentTitle,
      text: t.admin.contentHelp(say),
      fields,
      color: COLORS.plain,
      controls: inRows(filled.length > 0 ? buttons : [install]),
    },
  };
}

function list(chat: Chat, kind: WorldSection, page: number | undefined): Promise<Outcome> {
  const pager = new Pager(page, ENTRIES_PER_PAGE);
  const contracts: ContentKind = CONTENT_KINDS[kind];
  return pager.answer(
    (paging) => chat.ask(contracts.list, { ...paging, retired: true }),
    ({ rows, total }) => {
      const text = lines(
        ...rows.map(
          ({ key, name, retired }) =>
            `${key}${name === key ? '' : ` — ${name}`}${retired ? ` (${chat.t.admin.retiredMark})` : ''}`,
        ),
      );
      const { footer, controls } = pager.navigation(chat, 'content', { kind }, { total });
      const options = rows.map(({ key }) => ({
        label: key,
        action: chat.action('content', { action: 'view', kind, name: key }),
      }));
      const menu = options.length > 0 ? [[{ kind: 'menu' as const, label: chat.t.admin.viewOne, options }]] : [];
      return {
        title: chat.t.admin.sections[kind],
        text: text || chat.t.admin.nothingYet,
        footer,
        color: COLORS.plain,
        controls: [...menu, ...controls],
        replaces: true,
      };
    },
  );
}

function view(chat: Chat, kind: WorldSection, name: string): Promise<Outcome> {
  const contracts: ContentKind = CONTENT_KINDS[kind];
  return chat.answer(contracts.get, { name }, ({ key, revision, retired, definition }) => {
    const json = JSON.stringify(withoutDefaults(worldSchema.shape[kind].unwrap().element, definition), null, 2);
    const toggle = retired
      ? chat.button(chat.t.admin.restore, 'content', { action: 'restore', kind, name: key })
      : chat.button(chat.t.admin.retire, 'content', { action: 'retire', kind, name: key }, { style: 'danger' });
    return {
      title: `${chat.t.admin.sections[kind]}: ${key}${retired ? ` (${chat.t.admin.retiredMark})` : ''}`,
      text: json.length <= SHOWN_JSON ? json : undefined,
      file: { name: `${kind}.json`, content: json },
      footer: chat.t.admin.revision(revision),
      color: COLORS.plain,
      controls: [[toggle]],
    };
  });
}

async function retire(chat: Chat, kind: WorldSection, name: string): Promise<Outcome> {
  const contracts: ContentKind = CONTENT_KINDS[kind];
  const retired = await chat.send(contracts.retire, { name });
  if (retired.status !== 'done') return retired;
  const { key } = retired.data;
  const named = await dependentsOf(chat.gateway, chat.guild, kind, key);
  const dependents = named.status === 'done' ? named.data : [];
  const { admin } = chat.t;
  const text = lines(
    admin.retired(key, kind === 'items'),
    // In an outage it is retired all the same, and what names it is not known.
    named.status === 'done' && (dependents.length > 0 ? admin.dependents : admin.noDependents),
    ...dependents
      .slice(0, SHOWN_DEPENDENTS)
      .map((dependent) => `• ${admin.sections[dependent.section]}: ${dependent.key}`),
    dependents.length > SHOWN_DEPENDENTS && `… (+${dependents.length - SHOWN_DEPENDENTS})`,
  );
  const controls = [[chat.button(admin.restore, 'content', { action: 'restore', kind, name: key })]];
  return { status: 'done', data: { key, dependents }, view: { text, color: COLORS.waiting, controls } };
}

async function restore(chat: Chat, kind: WorldSection, name: string): Promise<Outcome> {
  const contracts: ContentKind = CONTENT_KINDS[kind];
  const found = await chat.ask(contracts.get, { name });
  if (found.status === 'refused') return found;
  const { key, definition, revision, retired } = found.data;
  const restored = { text: chat.t.admin.restored(key), color: COLORS.good };
  return retired
    ? checkedChange(
        chat,
        () => chat.send(contracts.define, { edits: [{ definition, replaces: revision }] }),
        () => restored,
      )
    : { ...found, view: restored };
}

export const content = chatCommand({
  id: 'content',
  topic: 'admin',
  admin: true,
  right: 'either',
  args: {
    action: optional(arg.choice(ACTIONS)),
    kind: optional(arg.choice(SECTIONS)),
    name: optional(arg.name),
    page: optional(arg.number),
  },
  wording: (t) => t.admin.content,
  async run(chat, { kind, name, page, action = name === undefined ? 'list' : 'view' }) {
    const { name: command, args } = chat.t.admin.content;
    if (action === 'list') return kind ? list(chat, kind, page) : showCounts(chat);
    if (!kind || name === undefined)
      return refuse('missing_argument', { command, argument: (kind ? args.name : args.kind)[0] });
    // Outside a list there are no pages: the number is the end of the name.
    return { view, retire, restore }[action](chat, kind, page === undefined ? name : `${name} ${page}`);
  },
});
