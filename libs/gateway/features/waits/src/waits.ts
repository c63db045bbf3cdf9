import { arg, COLORS, lines, optional, Pager } from '@fragua/gateway/chat';
import { allWaits, type Wait } from './sources';
import { type Chat, chatCommand } from './texts';

const WAITS_PER_PAGE = 12;

function subjectOf({ t: { waits: texts }, say }: Chat, wait: Wait): string {
  switch (wait.kind) {
    case 'gather':
    case 'boss':
      return texts.at[wait.kind](say.template(wait.area.name), wait.level);
    case 'raid':
      return texts.raid(say.template(wait.raid.name));
    case 'income':
      return texts.income(say.template(wait.income.name));
    case 'item':
      return texts.item(say.asset(wait.item));
    case 'job':
      return texts.job(wait.job, say.lot({ asset: wait.item, quantity: wait.quantity }));
    case 'allowance':
      return texts.allowance[wait.of];
    default:
      return texts.plain[wait.kind];
  }
}

function endOf({ t: { waits: texts }, say }: Chat, wait: Wait): string {
  const time = wait.seconds > 0 ? [say.duration(wait.seconds)] : [];
  const level = wait.kind === 'transfers' && wait.minLevel !== null ? [texts.atLevel(wait.minLevel)] : [];
  return say.list([...time, ...level]) || texts.ready;
}

export const waits = chatCommand({
  id: 'waits',
  topic: 'player',
  args: { page: optional(arg.number) },
  wording: (t) => t.waits.waits,
  async run(chat, { page }) {
    const { say } = chat;
    const texts = chat.t.waits;
    const { rows, missing } = await allWaits(chat.ask.bind(chat), chat, chat.gateway.clock.now());
    const pager = new Pager(page, WAITS_PER_PAGE);
    const shown = pager.slice(rows);
    const { footer, controls } = pager.navigation(chat, 'waits', {}, { total: rows.length });
    const canClaim = rows.some(({ kind, seconds }) => kind === 'daily' && seconds === 0);
    const canCollect = rows.some(({ kind, seconds }) => kind === 'income' && seconds === 0);
    const line = (wait: Wait): string => `${subjectOf(chat, wait)}: ${endOf(chat, wait)}`;
    const view = {
      title: texts.title,
      text: lines(
        ...shown.map(line),
        missing.length > 0
          ? texts.missing(say.list(missing.map((name) => texts.sources[name])))
          : rows.every(({ kind }) => kind === 'daily') && texts.nothingElse,
      ),
      footer,
      color: COLORS.plain,
      controls: [
        [
          ...(canClaim ? [chat.button(texts.claim, 'daily', {}, { style: 'success' })] : []),
          ...(canCollect ? [chat.button(texts.collect, 'collect', {}, { style: 'success' })] : []),
          chat.button(texts.refresh, 'waits', { page: pager.page }),
        ],
        ...controls,
      ],
      replaces: true,
    };
    return { status: 'done', data: { rows: shown, total: rows.length, missing }, view };
  },
});
