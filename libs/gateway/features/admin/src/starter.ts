import { WORLD_SECTIONS } from '@fragua/contracts';
import { differenceLine, lines, type Outcome, within } from '@fragua/gateway/chat';
import { installStarterWorld, type StarterReview } from '@fragua/gateway/worlds';
import { storedView } from './stored-view';
import type { Chat } from './texts';

/** Characters of names for each section. The attached file has them all. */
const NAMES_ROOM = 200;

function previewOf({ t }: Chat, updatable: StarterReview['updatable']): string[] {
  return WORLD_SECTIONS.flatMap((section) => {
    const names = updatable.filter((entry) => entry.section === section).map(({ name }) => name);
    return names.length > 0 ? `${t.admin.sections[section]}: ${within(names, NAMES_ROOM).join(', ')}` : [];
  });
}

function changesOf({ t }: Chat, updatable: StarterReview['updatable']): string {
  const blocks = updatable.map(({ section, key, changes }) =>
    lines(`${t.admin.sections[section]}: ${key}`, ...changes.map((change) => `  ${differenceLine(change)}`)),
  );
  return `${blocks.join('\n\n')}\n`;
}

/** Adds what is missing, and previews the update, if there is one. Only the preview's button updates. */
export async function install(chat: Chat, update: boolean): Promise<Outcome> {
  const installed = await installStarterWorld(chat.gateway, chat.nextCall(), { update });
  if (installed.status === 'refused') return installed;
  const { stored, updatable, edited } = installed.data;
  const { t, say } = chat;
  const isOffered = updatable.length > 0;
  const text = lines(
    isOffered && t.admin.updatable(updatable.length),
    ...previewOf(chat, updatable),
    edited.length > 0 && t.admin.keptEdits(edited.length),
    !isOffered && !update && t.help.firstSteps(say),
  );
  const offer = isOffered && {
    controls: [[chat.button(t.admin.update, 'world', { action: 'update' }, { style: 'success' })]],
    file: { name: 'changes.txt', content: changesOf(chat, updatable) },
  };
  return {
    status: 'done',
    data: { ...stored, updatable, edited },
    view: {
      ...storedView(chat, update ? t.admin.updated : t.admin.installed, stored, [], text),
      ...offer,
      replaces: true,
    },
  };
}
