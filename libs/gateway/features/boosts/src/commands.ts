import { BOOSTED, combat, type Control, MAX_NAME_LENGTH, refuse, type View } from '@fragua/contracts';
import { arg, COLORS, CommandTable, lines, optional, type Outcome, Pager } from '@fragua/gateway/chat';
import { lacking } from '@fragua/gateway/core';
import { foldName, type Instant, secondsUntil } from '@fragua/kernel';
import { readOrder } from './order';
import { type Chat, chatCommand } from './texts';
import { titleOf } from './title';

const PER_PAGE = 8;
const MAX_LABEL = 60;

/** `evento crear` is `evento-crear`, though no slash command called `evento` can hold it. */
const VERBS = new Map(
  Object.entries({
    'boost-end': 'terminar fin acabar parar cancelar quitar end stop cancel',
    'boost-create': 'crear create',
    'boost-edit': 'editar edit',
  }).flatMap(([id, words]) => words.split(' ').map((word) => [word, id] as const)),
);

function rowOf(chat: Chat, boost: combat.BoostView): string {
  const { t, say } = chat;
  const { on, startsAt, endsAt, weekdays } = boost;
  const now = chat.gateway.clock.now();
  const between = (from: Instant | null, to: Instant | null): string | null =>
    from === null || to === null ? null : say.duration(secondsUntil(to, from));
  const when = on
    ? t.boosts.left(between(now, endsAt))
    : t.boosts.comes(between(now, startsAt) ?? '', between(startsAt, endsAt));
  const days = weekdays.length > 0 ? ` · ${say.list(weekdays.map(t.boosts.day))}` : '';
  return `${on ? '🎉' : '📅'} ${titleOf(chat, boost)} · ${when}${days}`;
}

function endMenu(chat: Chat, boosts: readonly combat.BoostView[]): Control[][] {
  const options = boosts.map(({ key, name }) => ({
    label: `${[...chat.say.template(name)].slice(0, MAX_LABEL).join('')} (${key.slice(0, 20)})`,
    action: chat.action('boost-end', { name: key }),
  }));
  return options.length > 0 && chat.may('content') ? [[{ kind: 'menu', label: chat.t.boosts.endOne, options }]] : [];
}

function programme(chat: Chat, page?: number, lead?: string): Promise<Outcome> {
  const { t, say } = chat;
  const pager = new Pager(page, PER_PAGE);
  return pager.answer(
    (paging) => chat.ask(combat.currentBoosts, paging),
    ({ inForce, rows, total }) => {
      const { footer, controls } = pager.navigation(chat, 'boosts', {}, { total });
      const current = say.multipliers(inForce);
      return {
        title: t.boosts.title,
        text: lines(
          lead,
          current ? t.boosts.inForce(current) : t.boosts.noneOn,
          ...rows.map((row) => rowOf(chat, row)),
          total === 0 && chat.may('content') && t.boosts.howTo(say),
        ),
        footer,
        color: current ? COLORS.good : COLORS.plain,
        controls: [...endMenu(chat, rows), ...controls],
        replaces: true,
      };
    },
  );
}

const list = chatCommand({
  id: 'boosts',
  topic: 'fights',
  args: { page: optional(arg.number) },
  wording: (t) => t.boosts.list,
  run: (chat, { page }) => programme(chat, page),
});

async function make(chat: Chat, typed: string): Promise<Outcome> {
  const { t, say } = chat;
  const order = readOrder(typed, [say.asset('coins')]);
  if ('fault' in order) {
    const why = 'typed' in order ? t.boosts.misread[order.fault](order.typed) : t.boosts.lacking[order.fault];
    const about = {
      command: t.boosts.make.name,
      argument: t.boosts.make.args.order[0],
      typed: typed.slice(0, MAX_NAME_LENGTH),
    };
    return { ...refuse('invalid_argument', about), view: { text: lines(why, t.boosts.howTo(say)), color: COLORS.bad } };
  }
  const name = [...(order.name ?? say.multipliers(order))].slice(0, MAX_NAME_LENGTH).join('');
  return chat.answer(combat.startBoost, { ...order, name }, (made): View => {
    const isOutdone = BOOSTED.some((what) => made[what] > 1 && made.inForce[what] > made[what]);
    return {
      text: lines(
        t.boosts.made(titleOf(chat, made), say.duration(order.seconds)),
        isOutdone && t.boosts.outdone(say.multipliers(made.inForce)),
      ),
      color: COLORS.good,
      controls: [
        [
          chat.button(t.boosts.buttons.all, 'boosts'),
          chat.button(t.boosts.buttons.end, 'boost-end', { name: made.key }, { style: 'danger' }),
        ],
      ],
    };
  });
}

const boost = chatCommand({
  id: 'boost',
  topic: 'fights',
  args: { order: optional(arg.text) },
  wording: (t) => t.boosts.make,
  async run(chat, { order = '' }) {
    if (/^\d{0,6}$/.test(order)) return programme(chat, Number(order));
    const barred = lacking(chat.actor, 'content');
    if (barred) return barred;
    const [verb = ''] = order.split(/\s/, 1);
    const command = chat.gateway.get(CommandTable).byId(VERBS.get(foldName(verb)) ?? '');
    if (!command) return make(chat, order);
    const rest = order
      .slice(verb.length)
      .trim()
      .replace(/^["“«]|["”»]$/g, '')
      .slice(0, MAX_NAME_LENGTH);
    const [[slot, { required }] = ['', { required: false }]] = Object.entries(command.args);
    if (rest !== '' || !required) return command.run(chat, { [slot]: rest || undefined });
    const wording = command.wording?.(chat.say.language);
    return refuse('missing_argument', {
      command: wording?.name ?? command.id,
      argument: wording?.args[slot]?.[0] ?? slot,
    });
  },
});

async function retire(chat: Chat, name: string): Promise<Outcome> {
  const { t, say } = chat;
  return chat.answer(combat.boosts.retire, { name }, ({ key, definition }) => ({
    text: lines(
      t.boosts.ended(titleOf(chat, definition)),
      definition.weekdays.length > 0 && t.boosts.forGood(say, key),
    ),
    color: COLORS.good,
  }));
}

const end = chatCommand({
  id: 'boost-end',
  topic: 'fights',
  admin: true,
  right: 'content',
  slash: false,
  args: { name: optional(arg.boost) },
  wording: (t) => t.boosts.end,
  async run(chat, { name }) {
    if (name !== undefined) return retire(chat, name);
    const found = await chat.ask(combat.currentBoosts, { limit: 2 });
    if (found.status === 'refused') return found;
    const [only, another] = found.data.rows.filter(({ on }) => on);
    if (only && !another) return retire(chat, only.key);
    return programme(chat, 1, only ? chat.t.boosts.which : undefined);
  },
});

export const boostCommands = [list, boost, end];
