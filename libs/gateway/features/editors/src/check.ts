import { type Findings, type Known, managedRolesOf, readEntry, withoutDefaults } from '@fragua/content';
import { bySection, combat, crafting, inventory, kindNamed, type Reference, referencesOf } from '@fragua/contracts';
import { allRows, Servers } from '@fragua/gateway/core';
import { type Finding, itemAsset, namedSchema } from '@fragua/kernel';
import { withStoredChoices } from './choices';
import type { Description, Edited } from './description';
import type { DraftState } from './drafts';
import { editorOf } from './kinds';
import type { Chat } from './texts';
import { isBlank, only, type Tree, treeOf, without } from './tree';

const MAX_GUESSES = 5;
/** The reader starts each message with the entry that it is about, which in an editor goes without saying. */
const ENTRY_LABEL = /^\p{L}+(?: "(?:[^"\\]|\\.)*")?: /u;

export interface Checked extends Findings {
  /** In normal form, with stand-ins for what is missing. Null if there is an error. */
  readonly entry: Edited | null;
  /** Required fields that are still to be filled in. */
  readonly missing: readonly string[];
  /** What a draft keeps of it. */
  readonly tree: Tree;
}

export function compact(editor: Description, entry: unknown): Tree {
  return treeOf(withoutDefaults(editor.content.schema, entry));
}

/** Puts a draft through the content reader. */
export async function check(chat: Chat, { kind, stored }: DraftState, written: Tree): Promise<Checked> {
  const editor = editorOf(kind);
  const { language } = chat.say;
  const tree = withStoredChoices(editor.content, editor.adopt?.(written) ?? written);
  const missing = Object.keys(editor.content.standIns).filter((field) => isBlank(tree[field]));
  const filled = { ...tree, ...only(editor.content.standIns, missing) };
  const first = readEntry(kind, filled, { language });
  const known = first.value ? await knownOf(chat, referencesOf(kind, first.value)) : undefined;
  const { value: entry, errors, warnings } = known ? readEntry(kind, filled, { language, known }) : first;

  const told = (findings: Finding[]): Finding[] =>
    findings
      .filter(({ path }) => !missing.includes(path))
      .map((finding) => ({ ...finding, message: finding.message.replace(ENTRY_LABEL, '') }));
  const findings = { errors: told(errors), warnings: told(warnings) };
  if (!entry) return { ...findings, entry, missing, tree };
  const layout = chat.gateway.get(Servers).layoutOf(chat.guild);
  const managed = layout ? managedRolesOf(kind, entry, layout, language) : [];
  if (managed.length > 0) return { ...findings, errors: managed, entry: null, missing, tree };
  const kept = compact(editor, entry);
  if (stored && editor.content.identify(entry).key !== stored.key) {
    const path = editor.content.keyFields.find((field) => !stored.key.split('>').includes(String(kept[field]))) ?? '';
    const renamed = { code: 'fixed_key', path, message: chat.t.editors.fixedKey(stored.key) };
    return { ...findings, errors: [renamed], entry: null, missing, tree };
  }
  const unset = stored ? [] : (editor.content.derived ?? []).filter((field) => isBlank(tree[field]));
  return { ...findings, entry, missing, tree: without(kept, [...missing, ...unset]) };
}

/** Enough of the guild's content to tell which references are dead, and what they may have meant. Nothing in an outage. */
async function knownOf(chat: Chat, references: readonly Reference[]): Promise<Known | undefined> {
  const [settings, mobs] = await Promise.all([
    chat.ask(crafting.settings.get, {}),
    references.some(({ kind }) => kind === 'mob')
      ? allRows((paging) => chat.gateway.ask(combat.mobs.list, chat.guild, paging))
      : undefined,
  ]);
  if (settings.status === 'refused' || mobs?.status === 'refused') return undefined;
  const { fuelItem } = settings.data;
  const named = references.flatMap(({ kind, key }) => (kind === 'item' ? [key] : []));
  await chat.facts.learn([fuelItem, ...named].map(itemAsset));
  const items = [fuelItem, ...named].filter((key) => chat.facts.items.get(key)?.retired === false);
  for (const text of named.filter((key) => !items.includes(key)).slice(0, MAX_GUESSES)) {
    const near = await chat.ask(inventory.items.search, { text: text.slice(0, 2), limit: 100 });
    if (near.status === 'refused') return undefined;
    items.push(...near.data.matches.map(({ key }) => key));
  }
  const others = await knownByKey(chat, references);
  const tags = mobs?.data.flatMap(({ definition }) => definition.tags);
  return others && { ...others, items, mobs: mobs?.data.map(({ key }) => key), tags, fuelItem };
}

/** Of the other kinds an entry names few, so each is looked up, and a near name is one that the look-up suggests. */
async function knownByKey(chat: Chat, references: readonly Reference[]): Promise<Known | undefined> {
  const known = bySection((): string[] => []);
  for (const { kind, key } of references.filter((each) => each.kind !== 'item' && each.kind !== 'mob')) {
    const { get, section, unknownCode } = kindNamed(kind);
    const found = await chat.ask(get, { name: key });
    if (found.status === 'done') known[section].push(...(found.data.retired ? [] : [found.data.key]));
    else if (found.code === unknownCode)
      known[section].push(
        ...namedSchema
          .array()
          .parse(found.details['suggestions'])
          .map((near) => near.key),
      );
    else if (found.code !== 'ambiguous') return undefined;
  }
  return known;
}
