import { type Control, type Menu, refuse, type View } from '@fragua/contracts';
import { arg, COLORS, hidden, lines, optional, Pager } from '@fragua/gateway/chat';
import type { PlayerId } from '@fragua/kernel';
import { Evidence } from './evidence';
import { DEFAULT_DAYS, type Finding, MAX_DAYS, MAX_EVIDENCE, namedIn } from './report';
import { type NamedReport, Suspicions } from './suspicions';
import { type Chat, chatCommand } from './texts';

const FINDINGS_PER_PAGE = 4;
const DETAILS_IN_LIST = 3;
const DETAILS_PER_FIELD = 4;
const MENU_OPTIONS = 25;

/** Stays the same in a later report, where its place may not. */
function keyOf({ kind, suspects }: Finding): string {
  return [kind, ...suspects.map((player) => player.slice(-8))].join('.');
}

function blockedIn({ people }: NamedReport): Set<PlayerId> {
  return new Set(people.flatMap(({ player, blocked }) => (blocked ? player : [])));
}

/** It leads to a form, so no click blocks anyone. */
function blockMenu(chat: Chat, report: NamedReport, players: readonly PlayerId[]): Menu[][] {
  const blocked = blockedIn(report);
  const options = [...new Set(players)]
    .filter((player) => !blocked.has(player))
    .slice(0, MENU_OPTIONS)
    .map((player) => ({
      label: chat.say.player(player),
      description: chat.userOf(player),
      action: chat.action('suspect-block', { user: chat.mention(player) }),
    }));
  return chat.may('money') && options.length > 0 ? [[{ kind: 'menu', label: chat.t.suspicions.block, options }]] : [];
}

async function listView(chat: Chat, report: NamedReport, pager: Pager): Promise<View> {
  const { say } = chat;
  const texts = chat.t.suspicions;
  const { days, since, until, events, stoppedShort, shortHistory, rows, omitted } = report;
  const shown = pager.slice(rows);
  await chat.facts.learn(shown);
  const evidence = new Evidence(chat, blockedIn(report));
  const { footer, controls } = pager.navigation(chat, 'suspicions', { days }, { total: rows.length });
  const options = shown.map((finding) => ({
    label: evidence.of(finding).title,
    action: chat.action('suspicions', { days, page: pager.page, finding: keyOf(finding) }),
  }));
  const open: Control[][] = options.length > 0 ? [[{ kind: 'menu', label: texts.open, options }]] : [];
  const suspects = shown.flatMap((finding) => finding.suspects);
  return {
    title: texts.title(say.number(rows.length + omitted)),
    text: lines(
      texts.window(say.date(since), say.date(until), say.number(events)),
      stoppedShort && texts.stoppedShort(days),
      shortHistory && texts.shortHistory,
      omitted > 0 && texts.omitted(say.number(omitted)),
      rows.length > 0 ? texts.hints : texts.nothing,
    ),
    fields: shown.map((finding) => evidence.brief(finding, DETAILS_IN_LIST)),
    footer,
    color: rows.length > 0 || stoppedShort ? COLORS.waiting : COLORS.plain,
    controls: [...controls, ...open, ...blockMenu(chat, report, suspects)],
  };
}

async function findingView(chat: Chat, report: NamedReport, finding: Finding, page: number): Promise<View> {
  const texts = chat.t.suspicions;
  await chat.facts.learn(finding);
  const evidence = new Evidence(chat, blockedIn(report));
  const { title, summary, details } = evidence.of(finding);
  return {
    title,
    text: lines(summary, texts.innocently[finding.kind]),
    fields: Array.from({ length: Math.ceil(details.length / DETAILS_PER_FIELD) }, (_, part) => {
      const from = part * DETAILS_PER_FIELD;
      const some = details.slice(from, from + DETAILS_PER_FIELD);
      return { name: texts.details(from + 1, from + some.length), value: lines(...some) };
    }),
    footer: lines(evidence.rest(finding, MAX_EVIDENCE), texts.hints),
    color: COLORS.waiting,
    controls: [
      [chat.button(texts.back, 'suspicions', { days: report.days, page })],
      ...blockMenu(chat, report, namedIn(finding)),
    ],
  };
}

const suspicions = chatCommand({
  id: 'suspicions',
  topic: 'admin',
  admin: true,
  right: 'either',
  answers: 'private',
  args: { days: optional(arg.number), page: optional(arg.number), finding: hidden(arg.word) },
  wording: (t) => t.suspicions.command,
  async run(chat, { days = DEFAULT_DAYS, page, finding: key }) {
    const texts = chat.t.suspicions;
    if (days < 1 || days > MAX_DAYS)
      return refuse('invalid_input', { faults: [{ path: texts.command.args.days[0], message: texts.days(MAX_DAYS) }] });
    const report = await chat.gateway.get(Suspicions)[chat.pressed ? 'recent' : 'fresh'](chat.guild, days);
    if (report.status === 'refused') return report;
    const pager = new Pager(page, FINDINGS_PER_PAGE);
    const finding = report.data.rows.find((each) => keyOf(each) === key);
    const view = await (finding
      ? findingView(chat, report.data, finding, pager.page)
      : listView(chat, report.data, pager));
    const { people, ...data } = report.data;
    return { status: 'done', data, view: { ...view, private: true, replaces: true } };
  },
});

const blockForm = chatCommand({
  id: 'suspect-block',
  topic: 'admin',
  admin: true,
  right: 'money',
  answers: 'form',
  args: { user: arg.subject },
  run(chat, { user }) {
    const { title, time, reason } = chat.t.suspicions.form;
    const form = {
      title: title(chat.say.player(user)),
      action: chat.action('block', { user: chat.mention(user) }),
      inputs: [
        { name: 'time', kind: 'line', required: false, ...time } as const,
        { name: 'reason', kind: 'line', required: false, ...reason } as const,
      ],
    };
    return Promise.resolve({ status: 'done', data: null, view: { form } });
  },
});

export const suspicionCommands = [suspicions, blockForm];
