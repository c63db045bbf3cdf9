import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { ChatMessage, Control, Menu, View } from '../api/chat';
import { download } from '../parts/files';
import { Icon } from '../parts/icon';
import { useMoney } from '../session/community';
import { useName } from '../session/people';
import { piecesOf, plain, webAddress } from './marks';
import { ViewPicker } from './view-picker';

interface Pressing {
  readonly busy?: boolean;
  onPress?(label: string, action: string, values?: ChatMessage['values']): void;
}

export function Mention({ user }: { readonly user: string }): VNode {
  return <span class="mention">@{useName(user)}</span>;
}

export function Words({ text }: { readonly text: string }): VNode {
  const { shown } = useMoney();
  return (
    <>
      {piecesOf(shown(text)).map((piece) => {
        if (piece.kind === 'command') return <code>{piece.text}</code>;
        if (piece.kind === 'mention') return <Mention user={piece.user} />;
        return piece.kind === 'gauge' ? (
          <span class="track inline" style={{ '--share': String(piece.share) }} />
        ) : (
          piece.text
        );
      })}
    </>
  );
}

/** A view as Discord would show it. Without `onPress` it has no controls. */
export function ViewCard({ view, ...pressing }: { readonly view: View } & Pressing): VNode {
  const { title, text, fields = [], footer, color, image, file, controls = [] } = view;
  return (
    <>
      {(title || text || fields.length > 0 || image || footer) && (
        <div class="view" style={{ '--edge': /^#[0-9a-f]{6}$/i.test(color ?? '') ? color : undefined }}>
          {title && (
            <h2>
              <Words text={title} />
            </h2>
          )}
          {text && (
            <p>
              <Words text={text} />
            </p>
          )}
          {fields.length > 0 && (
            <dl>
              {fields.map(({ name, value, inline }) => (
                <div class={inline ? 'inline-field' : undefined}>
                  <dt>
                    <Words text={name} />
                  </dt>
                  <dd>
                    <Words text={value} />
                  </dd>
                </div>
              ))}
            </dl>
          )}
          {image && <Picture key={image.url} {...image} />}
          {footer && (
            <small class="soft">
              <Words text={footer} />
            </small>
          )}
        </div>
      )}
      {file && (
        <div class="controls">
          <button type="button" class="button" onClick={() => download(file)}>
            <Icon name="download" /> {file.name}
          </button>
        </div>
      )}
      {pressing.onPress &&
        controls.map((row) => (
          <div class="controls">
            {row.map((control) => (
              <ViewControl control={control} {...pressing} />
            ))}
          </div>
        ))}
    </>
  );
}

/** An SVG goes in an `img`, where it can run nothing, and is given fonts for machines without the server's. */
function Picture({ alt, url, svg }: NonNullable<View['image']>): VNode | null {
  const [broken, setBroken] = useState(false);
  const drawn = svg?.replace('font-family="DejaVu Sans"', 'font-family="DejaVu Sans, Verdana, sans-serif"');
  const source = drawn ? `data:image/svg+xml,${encodeURIComponent(drawn)}` : url?.startsWith('https://') && url;
  return source && !broken ? <img src={source} alt={alt} onError={() => setBroken(true)} /> : null;
}

/** While busy it ignores presses rather than being disabled, which would drop the keyboard's focus. */
function ViewControl({ control, busy, onPress }: { readonly control: Control } & Pressing): VNode {
  const { shown } = useMoney();
  const press = (label: string, action: string): void => (busy ? undefined : onPress?.(label, action));
  if (control.kind === 'menu') return <ViewMenu menu={control} onPick={press} />;
  const label = plain(shown(control.label));
  if (control.kind === 'picker') {
    const pick = (picked: string): void => (busy ? undefined : onPress?.(label, control.action, { picked }));
    return <ViewPicker key={`${control.action} ${control.chosen.join()}`} picker={control} onPick={pick} />;
  }
  if (control.kind === 'link')
    return (
      <a class="button" href={webAddress(control.url)} target="_blank" rel="noreferrer">
        {label} ↗
      </a>
    );
  return (
    <button
      class={`button ${control.style ?? ''}`}
      disabled={control.disabled}
      aria-disabled={busy}
      onClick={() => press(label, control.action)}
    >
      {label}
    </button>
  );
}

/** Not a `select`: walking through one with the arrow keys would choose, and so act on, each option. */
function ViewMenu({ menu, onPick }: { readonly menu: Menu; onPick(label: string, action: string): void }): VNode {
  const { shown } = useMoney();
  const fold = (inside: HTMLElement): void => {
    const details = inside.closest('details');
    details?.removeAttribute('open');
    details?.querySelector('summary')?.focus();
  };
  return (
    <details
      class="menu"
      onKeyDown={(event) => event.key === 'Escape' && fold(event.currentTarget)}
      onToggle={({ currentTarget }) => currentTarget.open && currentTarget.scrollIntoView({ block: 'nearest' })}
    >
      <summary>{plain(menu.label)}</summary>
      <div class="menu-options">
        {menu.options.map(({ label, description, action }) => (
          <button
            onClick={(event) => {
              fold(event.currentTarget);
              onPick(plain(shown(label)), action);
            }}
          >
            {plain(shown(label))} {description && <small class="soft">{plain(shown(description))}</small>}
          </button>
        ))}
      </div>
    </details>
  );
}
