import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { type DuelSettings, RULES } from '../api/duel';
import { useReading } from '../parts/asking';
import { Dialog } from '../parts/dialog';
import { Icon } from '../parts/icon';
import { countdown } from '../parts/time';
import { useSession } from '../session/session';
import { useTexts } from '../texts';

const ATTRIBUTES = ['attack', 'health', 'speed', 'range'] as const;

export function useDuelSettings(): DuelSettings | undefined {
  const { client, guildPath, changes } = useSession();
  return useReading(() => client.get<DuelSettings>(guildPath('match/settings')), 'settings', changes).data;
}

function Rules(): VNode {
  const t = useTexts();
  const settings = useDuelSettings();
  return (
    <div class="rules stack scrolling" tabIndex={0} role="group" aria-label={t.rules.title}>
      <p>{t.rules.goal}</p>
      <ul>
        {ATTRIBUTES.map((attribute) => (
          <li key={attribute}>
            <Icon name={attribute} /> <strong>{t.stats[attribute]}</strong>: {t.rules.figures[attribute]}
          </li>
        ))}
      </ul>
      {t.rules.sections(RULES).map(([heading, text]) => (
        <section key={heading}>
          <h3>{heading}</h3>
          <p>{text}</p>
        </section>
      ))}
      <section>
        <h3>{t.rules.time}</h3>
        <p>
          {settings && t.rules.turnLasts(countdown(settings.turnSeconds * 1000))}{' '}
          {t.rules.timeouts(RULES.timeoutsToForfeit)}
        </p>
      </section>
    </div>
  );
}

export function RulesButton(): VNode {
  const t = useTexts();
  const [open, setOpen] = useState(false);
  return (
    <>
      <button class="button" onClick={() => setOpen(true)}>
        {t.rules.open}
      </button>
      {open && (
        <Dialog title={t.rules.title} onClose={() => setOpen(false)}>
          <Rules />
        </Dialog>
      )}
    </>
  );
}
