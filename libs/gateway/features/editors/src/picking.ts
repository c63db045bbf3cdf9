import { refuse } from '@fragua/contracts';
import { arg, COLORS, hidden, pickedArg } from '@fragua/gateway/chat';
import { sameJson } from '@fragua/kernel';
import { changeDraft, withDraft } from './buttons';
import { check } from './check';
import { editorOf } from './kinds';
import { refuseInPanel, showPanel } from './panel';
import { errorLines } from './preview';
import { roleInputOf, rolePicker } from './role-picker';
import { chatCommand } from './texts';
import { withValue } from './tree';

const ofAdmins = { topic: 'admin', admin: true, right: 'content' } as const;
const where = { draft: hidden(arg.word), level: hidden(arg.number) };

export const pickingCommands = [
  chatCommand({
    id: 'editor-roles',
    ...ofAdmins,
    args: where,
    run: (chat, { level, ...pressed }) =>
      withDraft(chat, pressed, (draft) => {
        const input = roleInputOf(editorOf(draft.kind), draft.tree, level);
        if (!input) return refuse('unknown_action', {});
        const menu = rolePicker(chat, draft, input, level);
        const back = chat.button(chat.t.editors.back, 'editor-show', { draft: draft.id, level });
        const view = { text: menu.label, color: COLORS.plain, controls: [[menu], [back]], replaces: true };
        return { status: 'done', data: { kind: draft.kind }, view };
      }),
  }),
  chatCommand({
    id: 'editor-role',
    ...ofAdmins,
    args: { ...where, version: hidden(arg.number), picked: pickedArg },
    run: (chat, { level, picked, ...pressed }) =>
      changeDraft(
        chat,
        pressed,
        async (draft) => {
          const input = roleInputOf(editorOf(draft.kind), draft.tree, level);
          if (!input) return refuse('unknown_action', {});
          const checked = await check(chat, draft, withValue(draft.tree, input.path, picked?.[0]));
          const earlier = checked.errors.length > 0 ? (await check(chat, draft, draft.tree)).errors : [];
          const errors = checked.errors.filter((error) => !earlier.some((old) => sameJson(old, error)));
          if (errors.length === 0) return { tree: checked.tree };
          return refuseInPanel(chat, draft, refuse('invalid_entry', { errors }), {
            news: errorLines(chat, errors),
            level,
          });
        },
        (draft) => showPanel(chat, draft, { level }),
      ),
  }),
];
