import type { VNode } from 'preact';
import { useId, useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { CommandList, Completion, Attachment } from '../api/chat';
import { Alert } from '../parts/alert';
import { useDeed, useReading } from '../parts/asking';
import { FILE_TYPES, readAttachment } from '../parts/files';
import { Icon } from '../parts/icon';
import { useSettled } from '../parts/time';
import { findPeople } from '../session/people';
import { type Session, useSession } from '../session/session';
import { useTexts } from '../texts';
import { filling, type Gap, type Suggestion, typedAs, understand } from './suggestions';

const MAX_COMPLETED = 100;
const MAX_PEOPLE = 25;

interface Props {
  readonly commands: CommandList | undefined;
  /** Earlier lines, the latest last. */
  readonly history: readonly string[];
  onSend(text: string, attachment?: Attachment): void;
}

async function completionsOf(session: Session, { kind, typed }: Gap): Promise<Completion[]> {
  if (typed.length > MAX_COMPLETED) return [];
  if (kind === 'player') {
    const people = await findPeople(session, typed, MAX_PEOPLE);
    return people.map(({ user, name }) => ({ label: name ?? `@${user}`, value: `@${user}` }));
  }
  const path = session.playerPath('completions');
  return (await session.client.get<{ completions: Completion[] }>(path, { kind, text: typed })).completions;
}

export function Composer({ commands, history, onSend }: Props): VNode {
  const t = useTexts();
  const session = useSession();
  const list = useId();
  const input = useRef<HTMLInputElement>(null);
  const picker = useRef<HTMLInputElement>(null);
  const [line, setLine] = useState('');
  const [open, setOpen] = useState(false);
  const [marked, setMarked] = useState(-1);
  const [back, setBack] = useState(0);
  const [attachment, setAttachment] = useState<Attachment>();
  const attaching = useDeed();

  const {
    command,
    ready = [],
    gap,
  } = commands ? understand(line, commands, session.admin ? session.grant.rights : []) : {};
  const asked = useSettled(open ? line : '');
  const { data: found = [] } = useReading(
    async () => (gap && open ? completionsOf(session, gap) : []),
    `${gap?.kind} ${gap?.kept}`,
    asked,
  );
  const suggestions = open ? [...ready, ...(gap ? found.map((one) => filling(gap, one)) : [])] : [];
  useLayoutEffect(() => document.getElementById(`${list}-${marked}`)?.scrollIntoView({ block: 'nearest' }), [marked]);

  const write = (text: string, suggesting: boolean, stepsBack: number = 0): void => {
    setLine(text);
    setOpen(suggesting);
    setMarked(-1);
    setBack(stepsBack);
  };
  const take = ({ line: completed, isCommand = false }: Suggestion): void => write(completed, isCommand);
  const send = (event: Event): void => {
    event.preventDefault();
    if (line.trim() === '') return;
    onSend(line.trim(), attachment);
    setAttachment(undefined);
    write('', false);
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const { key, shiftKey, isComposing } = event;
    const step = key === 'ArrowDown' ? 1 : key === 'ArrowUp' ? -1 : 0;
    const chosen = suggestions[key === 'Tab' && !shiftKey ? Math.max(0, marked) : key === 'Enter' ? marked : -1];
    if (isComposing) return;
    if (key === 'Escape') setOpen(false);
    else if (chosen) take(chosen);
    else if (step && suggestions.length > 0)
      setMarked((Math.max(marked, step < 0 ? 0 : -1) + step + suggestions.length) % suggestions.length);
    else if (step && (line === '' || back > 0)) {
      const steps = Math.max(0, Math.min(history.length, back - step));
      write(history[history.length - steps] ?? '', false, steps);
    } else return;
    event.preventDefault();
  };
  const attach = (chooser: HTMLInputElement): void => {
    const [file] = chooser.files ?? [];
    chooser.value = '';
    if (file) attaching.run(async () => setAttachment(await readAttachment(file, t)));
    input.current?.focus();
  };

  return (
    <form class="composer" onSubmit={send}>
      <ul
        class="suggestions"
        id={list}
        role="listbox"
        aria-label={t.chat.suggestions}
        hidden={suggestions.length === 0}
      >
        {suggestions.map((suggestion, place) => (
          <li
            key={suggestion.line}
            id={`${list}-${place}`}
            role="option"
            aria-selected={place === marked}
            onMouseDown={(event) => event.preventDefault()}
            onClick={() => take(suggestion)}
          >
            <strong>{suggestion.label}</strong> <span class="soft">{suggestion.detail}</span>
          </li>
        ))}
      </ul>
      <Alert problem={attaching.problem} />
      {attachment && (
        <p class="attached">
          <Icon name="attach" /> {attachment.name}
          <button type="button" class="icon-button" aria-label={t.chat.detach} onClick={() => setAttachment(undefined)}>
            <Icon name="close" />
          </button>
        </p>
      )}
      <div class="composer-line">
        <input ref={picker} type="file" accept={FILE_TYPES} hidden onChange={(event) => attach(event.currentTarget)} />
        <button
          type="button"
          class="icon-button"
          aria-label={t.chat.attach}
          title={t.chat.attach}
          onClick={() => picker.current?.click()}
        >
          <Icon name="attach" />
        </button>
        <input
          ref={input}
          type="text"
          role="combobox"
          aria-label={t.chat.command}
          aria-autocomplete="list"
          aria-expanded={suggestions.length > 0}
          aria-controls={list}
          aria-activedescendant={suggestions[marked] && `${list}-${marked}`}
          autocomplete="off"
          autocapitalize="none"
          spellcheck={false}
          enterkeyhint="send"
          placeholder={t.chat.placeholder(typedAs(commands, 'help'))}
          value={line}
          onInput={(event) => write(event.currentTarget.value, true)}
          onKeyDown={onKeyDown}
          onBlur={() => setOpen(false)}
        />
        <button class="icon-button send" aria-label={t.chat.send}>
          <Icon name="send" />
        </button>
      </div>
      <p class="composer-help soft">
        {command ? `${commands?.prefix}${command.usage} · ${command.summary}` : t.chat.keys}
      </p>
    </form>
  );
}
