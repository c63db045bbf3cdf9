import { refuse } from '@fragua/contracts';
import { arg, hidden } from '@fragua/gateway/chat';
import { changeDraft } from './buttons';
import { check } from './check';
import { editorOf } from './kinds';
import { showPanel } from './panel';
import { skillsOf } from './skill-sections';
import { chatCommand } from './texts';
import { listOf, valueAt, withValue } from './tree';

const ofAdmins = { topic: 'admin', admin: true, right: 'content' } as const;
const number = hidden(arg.number);
const pressedArgs = { draft: hidden(arg.word), version: number };

/** What was typed for a skill is kept by its place, which these commands give to another. */
function withoutSkills<T>(typed: Readonly<Record<string, T>>): Record<string, T> {
  return Object.fromEntries(Object.entries(typed).filter(([id]) => !id.startsWith('skill-')));
}

export const skillCommands = [
  chatCommand({
    id: 'editor-unskill',
    ...ofAdmins,
    args: { ...pressedArgs, skill: number, effect: number },
    run: (chat, { skill = 0, effect, ...pressed }) =>
      changeDraft(
        chat,
        pressed,
        async (draft) => {
          const skills = skillsOf(editorOf(draft.kind), draft.tree);
          const list = effect === undefined ? skills?.path : skills && [...skills.path, skill, 'effects'];
          const all = listOf(list && valueAt(draft.tree, list));
          const left = all.toSpliced(effect ?? skill, 1);
          if (!list || left.length === all.length || (effect !== undefined && left.length === 0))
            return refuse('unknown_action', {});
          const { tree } = await check(chat, draft, withValue(draft.tree, list, left.length > 0 ? left : undefined));
          return { tree, typed: withoutSkills(draft.typed) };
        },
        (draft) => showPanel(chat, draft, { skill }),
      ),
  }),
  chatCommand({
    id: 'editor-ability',
    ...ofAdmins,
    args: { ...pressedArgs, value: hidden(arg.word) },
    run: (chat, { value = '', ...pressed }) =>
      changeDraft(
        chat,
        pressed,
        async (draft) => {
          const skills = skillsOf(editorOf(draft.kind), draft.tree);
          const list = listOf(skills && valueAt(draft.tree, skills.path));
          if (!skills?.builtIns || list.length >= skills.max || !Object.hasOwn(chat.t.editors.abilities, value))
            return refuse('unknown_action', {});
          const { tree } = await check(chat, draft, withValue(draft.tree, skills.path, [...list, value]));
          return { tree, typed: withoutSkills(draft.typed) };
        },
        (draft) => showPanel(chat, draft, { skill: Infinity }),
      ),
  }),
];
