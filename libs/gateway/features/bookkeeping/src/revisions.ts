import { CONTENT_KINDS, refuse, WORLD_SECTIONS, type WorldSection } from '@fragua/contracts';
import { checkedChange, SECTIONS } from '@fragua/features/admin';
import {
  arg,
  COLORS,
  differenceLine,
  findingLines,
  hidden,
  lines,
  optional,
  type Outcome,
  Pager,
  shortDifference,
  within,
} from '@fragua/gateway/chat';
import { previewImport } from '@fragua/gateway/worlds';
import type { Difference, Revision } from '@fragua/kernel';
import { givenFile } from './given-file';
import { type Chat, chatCommand } from './texts';

const REVISIONS_PER_PAGE = 10;
/** A page is merged from the start of each kind's list, so chat goes back this far and no further. */
const LAST_PAGE = 50;
/** Characters, with room left for a surface's escaping. */
const [FIELD_ROOM, TEXT_ROOM] = [700, 2000];

function byWhom({ t, say, gateway }: Chat, { revision, retired, by, at }: Revision): string {
  const what = retired ? t.revisions.retired : revision === 1 ? t.revisions.created : t.revisions.edited;
  const when = t.records.ago(say.duration(Math.max(0, (gateway.clock.now() - at) / 1000)));
  return `${what} · ${by === undefined ? t.revisions.program : say.player(by)} · ${when}`;
}

async function list(
  chat: Chat,
  kind: WorldSection | undefined,
  name: string | undefined,
  page: number,
): Promise<Outcome> {
  const { t } = chat;
  const pager = new Pager(Math.min(page, LAST_PAGE), REVISIONS_PER_PAGE);
  const limit = pager.skipped + REVISIONS_PER_PAGE;
  const lists = await Promise.all(
    (kind ? [kind] : WORLD_SECTIONS).map(async (section) => ({
      section,
      answer: await chat.ask(CONTENT_KINDS[section].revisions, { name, limit }),
    })),
  );
  const found = lists.flatMap(({ section, answer }) => (answer.status === 'done' ? { section, ...answer.data } : []));
  const refusals = lists.flatMap(({ answer }) => (answer.status === 'refused' ? answer : []));
  // A name with no kind is looked for in all of them, and need be in only one.
  const failure = refusals.find(({ code }) => !code.startsWith('unknown_')) ?? (found.length === 0 && refusals[0]);
  if (failure) return failure;

  const all = found.flatMap(({ section, rows }) => rows.map((row) => ({ section, ...row })));
  const rows = pager.slice(all.toSorted((a, b) => b.at - a.at));
  const more = pager.page < LAST_PAGE && (all.length > limit || found.some(({ next }) => next !== null));
  const { footer, controls } = pager.navigation(chat, 'revisions', { kind, name }, { next: more ? '' : null });
  const options = rows.map((row) => ({
    label: `${t.admin.sections[row.section]}: ${row.key} #${row.revision}`,
    description: byWhom(chat, row),
    action: chat.action('revisions', { kind: row.section, name: row.key, revision: row.revision }),
  }));
  return {
    status: 'done',
    data: { rows },
    view: {
      title: t.revisions.title,
      text: lines(...options.map(({ label, description }) => `${label} · ${description}`)) || t.admin.nothingYet,
      footer,
      color: COLORS.plain,
      controls: [
        ...(rows.length > 0 ? [[{ kind: 'menu' as const, label: t.revisions.viewOne, options }]] : []),
        ...controls,
      ],
      replaces: true,
    },
  };
}

function show(chat: Chat, kind: WorldSection, name: string, revision: number): Promise<Outcome> {
  const { t } = chat;
  const listed = (changes: readonly Difference[]): string => lines(...within(changes.map(shortDifference), FIELD_ROOM));
  return chat.answer(CONTENT_KINDS[kind].revision, { name, revision }, (found) => {
    const { key, changes, returning, latest, definition } = found;
    const back = { kind, name: key, revision, replaces: latest };
    return {
      title: `${t.admin.sections[kind]}: ${key} #${revision}`,
      text: lines(byWhom(chat, found), returning.length === 0 && t.revisions.sameAsNow),
      fields: [
        { name: t.revisions.changes, value: listed(changes) },
        { name: t.revisions.returning(latest), value: listed(returning) },
      ].filter(({ value }) => value !== ''),
      file: { name: `${kind}-${revision}.json`, content: JSON.stringify(definition, null, 2) },
      color: COLORS.plain,
      controls: returning.length > 0 ? [[chat.button(t.revisions.revert, 'revisions', back, { style: 'danger' })]] : [],
    };
  });
}

const revisions = chatCommand({
  id: 'revisions',
  topic: 'admin',
  admin: true,
  right: 'either',
  args: {
    kind: optional(arg.choice(SECTIONS)),
    name: optional(arg.name),
    page: hidden(arg.number),
    revision: hidden(arg.number),
    replaces: hidden(arg.number),
  },
  wording: (t) => t.revisions.revisions,
  async run(chat, { kind, name, page = 1, revision, replaces }) {
    if (!kind || name === undefined || revision === undefined) return list(chat, kind, name, page);
    if (replaces === undefined) return show(chat, kind, name, revision);
    const reverted = await checkedChange(
      chat,
      () => chat.send(CONTENT_KINDS[kind].revert, { name, revision, replaces }),
      (now) => ({
        text: chat.t.revisions.reverted(now.key, revision, now.revision),
        color: COLORS.good,
      }),
    );
    return reverted.status === 'refused' && reverted.code === 'revision_conflict' ? refuse('stale', {}) : reverted;
  },
});

const worldDiff = chatCommand({
  id: 'world-diff',
  topic: 'admin',
  admin: true,
  right: 'either',
  args: { file: optional(arg.file), text: optional(arg.text) },
  wording: (t) => t.revisions.worldDiff,
  async run(chat, { file, text }) {
    const { t, say } = chat;
    const source = await givenFile(t.revisions.worldDiff, file, text);
    if (source.status === 'refused') return source;
    const preview = await previewImport(
      chat.gateway,
      { guild: chat.guild, actor: chat.actor },
      source.data,
      say.language,
    );
    if (preview.status === 'refused') return preview;

    const { added, updated, unchanged, settings, warnings } = preview.data;
    const { sections } = t.admin;
    const written = (line: (change: Difference) => string): string[] => [
      ...settings.map((change) => `✏️ ${sections.settings} · ${line(change)}`),
      ...updated.flatMap(({ section, key, changes }) =>
        changes.map((change) => `✏️ ${sections[section]}: ${key} · ${line(change)}`),
      ),
      ...added.map(({ section, key }) => `➕ ${sections[section]}: ${key}`),
    ];
    const whole = written((change) => differenceLine(change));
    const shown = within(written(shortDifference), TEXT_ROOM).join('\n');
    const counts = t.admin.stored({ added: added.length, updated: updated.length, unchanged });
    const advice = lines(...within(findingLines(warnings), FIELD_ROOM));
    return {
      ...preview,
      view: {
        title: t.revisions.wouldChange,
        text: shown || t.revisions.noDifference,
        fields: [
          { name: t.revisions.entries, value: counts },
          ...(advice ? [{ name: t.admin.warnings(warnings.length), value: advice }] : []),
        ],
        file: shown === whole.join('\n') ? undefined : { name: 'difference.txt', content: whole.join('\n') },
        footer: t.revisions.notStored(say),
        color: COLORS.waiting,
      },
    };
  },
});

export const revisionCommands = [revisions, worldDiff];
