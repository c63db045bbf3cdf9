import type { VNode } from 'preact';
import type { FormInput } from '../api/chat';
import { Alert } from '../parts/alert';
import { useDeed } from '../parts/asking';
import { Dialog } from '../parts/dialog';
import { FILE_TYPES, readAttachment } from '../parts/files';
import { useTexts } from '../texts';
import type { Conversation, OpenForm } from './use-conversation';
import { ViewCard } from './view-card';

interface Props {
  readonly open: OpenForm;
  readonly conversation: Conversation;
}

export function ViewForm({ open, conversation }: Props): VNode {
  const t = useTexts();
  const sending = useDeed();
  const submit = async (element: HTMLFormElement): Promise<void> => {
    const given = [...new FormData(element)];
    const values = Object.fromEntries(
      given.flatMap(([name, value]) => (typeof value === 'string' ? [[name, value]] : [])),
    );
    const file = given
      .map(([, value]) => value)
      .find((value): value is File => value instanceof File && value.name !== '');
    await conversation.submit(open, { values, upload: file && (await readAttachment(file, t)) });
  };
  return (
    <Dialog title={open.form.title} onClose={() => conversation.showForm(undefined)}>
      <form
        class="stack"
        onSubmit={(event) => {
          event.preventDefault();
          const element = event.currentTarget;
          sending.run(() => submit(element));
        }}
      >
        {open.form.inputs.map((input) => (
          <label key={input.name} class="field">
            {input.label}
            <Input {...input} />
          </label>
        ))}
        {open.refusal && (
          <div role="alert">
            <ViewCard view={open.refusal} />
          </div>
        )}
        <Alert problem={sending.problem} />
        <button class="button primary" aria-disabled={sending.busy}>
          {t.chat.send}
        </button>
      </form>
    </Dialog>
  );
}

function Input({ name, kind, value, hint, required, options }: FormInput): VNode {
  if (kind === 'file') return <input type="file" name={name} accept={FILE_TYPES} required={required} />;
  if (options && (!value || options.includes(value)))
    return (
      <select name={name} required={required}>
        <option value="">—</option>
        {options.map((option) => (
          // As an attribute it is only the first choice, which showing a refusal does not bring back.
          <option key={option} ref={(element) => void element?.toggleAttribute('selected', option === value)}>
            {option}
          </option>
        ))}
      </select>
    );
  const typed = { name, required, defaultValue: value, placeholder: hint, autocomplete: 'off' };
  return kind === 'line' ? <input type="text" {...typed} /> : <textarea rows={5} {...typed} />;
}
