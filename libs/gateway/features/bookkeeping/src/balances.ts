import type { Balance } from '@fragua/content';
import { type Field, refuse } from '@fragua/contracts';
import { arg, COLORS, findingLines, hidden, lines, optional, type Outcome, within } from '@fragua/gateway/chat';
import { goodsOf, sameJson } from '@fragua/kernel';
import { type BalanceImport, payBalances, previewBalances, readBalanceFile } from './balance-import';
import { givenFile } from './given-file';
import { type Chat, chatCommand } from './texts';

/** Characters, with room left for a surface's escaping. */
const FIELD_ROOM = 700;
const SHOWN_BALANCES = 5;
const PACKED = /^@([\w-]{1,64})\.(\d{1,13})\.(\d{1,13})$/;

/** The button holds just what was previewed. Users are written as mentions, by which an erasure finds and voids it. */
function packed(balances: readonly Balance[]): string {
  return balances.map(({ user, coins, gems }) => `@${user}.${coins}.${gems}`).join(' ');
}

function unpacked(text: string): Balance[] | undefined {
  const parts = text.split(' ');
  const balances = parts.flatMap((part) => {
    const [, user, coins, gems] = PACKED.exec(part) ?? [];
    return user === undefined ? [] : [{ user, coins: Number(coins), gems: Number(gems) }];
  });
  return balances.length === parts.length ? balances : undefined;
}

function field(name: string, all: readonly string[]): Field[] {
  return all.length > 0 ? [{ name, value: lines(...within(all, FIELD_ROOM)) }] : [];
}

function summary({ t, say }: Chat, { paid, skipped }: BalanceImport): { text: string; fields: Field[] } {
  const sum = (currency: 'coins' | 'gems'): number => paid.reduce((total, balance) => total + balance[currency], 0);
  const repeated = skipped.filter(({ earlier }) => earlier).length;
  const noteworthy = skipped.flatMap(({ user, coins, gems, code, earlier }) => {
    if (code === 'imported_before_erasure') return `<@${user}>: ${t.balances.importedBeforeErasure}`;
    if (!earlier) return `<@${user}>: ${code === 'erased' ? t.balances.erased : t.balances.tooRich}`;
    const other = t.balances.otherAmount(say.goods(goodsOf(earlier)), say.goods(goodsOf({ coins, gems })));
    return sameJson(earlier, { coins, gems }) ? [] : `<@${user}>: ${other}`;
  });
  return {
    text: lines(
      t.balances.total(say.number(paid.length), say.goods(goodsOf({ coins: sum('coins'), gems: sum('gems') }))),
      repeated > 0 && t.balances.repeated(say.number(repeated)),
    ),
    fields: field(t.balances.notPaid, noteworthy),
  };
}

async function pay(chat: Chat, rows: string): Promise<Outcome> {
  const balances = unpacked(rows);
  if (!balances) return refuse('unknown_action', {});
  const result = await payBalances(chat.gateway, chat.nextCall(), balances);
  if (result.status === 'refused') return result;
  const view = { title: chat.t.balances.imported, ...summary(chat, result.data), color: COLORS.good, replaces: true };
  return { ...result, view };
}

export const importBalances = chatCommand({
  id: 'balances-import',
  topic: 'admin',
  admin: true,
  right: 'money',
  args: { file: optional(arg.file), text: optional(arg.text), rows: hidden(arg.text) },
  wording: (t) => t.balances.importBalances,
  async run(chat, { file, text, rows }) {
    if (rows !== undefined) return pay(chat, rows);
    const { t, say } = chat;
    const source = await givenFile(t.balances.importBalances, file, text);
    const read =
      source.status === 'done' ? await readBalanceFile(chat.gateway, chat.guild, source.data, say.language) : source;
    if (read.status === 'refused') return read;
    const { balances, columns, warnings } = read.data;
    const preview = await previewBalances(chat.gateway, chat.guild, balances);
    if (preview.status === 'refused') return preview;

    const { paid } = preview.data;
    const { text: totals, fields } = summary(chat, preview.data);
    const largest = paid
      .toSorted((a, b) => b.coins - a.coins || b.gems - a.gems)
      .slice(0, SHOWN_BALANCES)
      .map(({ user, ...amounts }) => `<@${user}>: ${say.goods(goodsOf(amounts))}`);
    const confirm = chat.button(t.balances.confirm, 'balances-import', { rows: packed(paid) }, { style: 'success' });
    return {
      status: 'done',
      data: { ...preview.data, columns, warnings },
      view: {
        title: t.balances.preview,
        text: lines(totals, t.balances.columns(columns.join(', '))),
        fields: [
          ...field(t.balances.largest, largest),
          ...fields,
          ...field(t.admin.warnings(warnings.length), findingLines(warnings)),
        ],
        footer: t.undo.nothingYet,
        color: COLORS.waiting,
        controls: paid.length > 0 ? [[confirm]] : [],
      },
    };
  },
});
