import type { VNode } from 'preact';
import type { Problem } from '../api/client';
import { Alert } from '../parts/alert';
import type { Session } from '../session/session';
import { useTexts } from '../texts';
import type { Section } from './sections';

export interface Finding {
  readonly path: string;
  readonly message: string;
}

export interface Imported {
  readonly stored: Readonly<Record<Section, Readonly<Record<'added' | 'updated' | 'unchanged', number>>>>;
  readonly warnings: readonly Finding[];
}

/** Settings go in as a file too: that route makes every check, words its findings, and warns of loose references. */
export function importFile(session: Session, file: object | Blob): Promise<Imported> {
  return session.client.post<Imported>(session.guildPath('world'), file).finally(session.changed);
}

export function findingsOf(problem: Problem | undefined): Partial<Record<'errors' | 'warnings', readonly Finding[]>> {
  return problem?.code === 'invalid_world' ? problem.details : {};
}

export function Findings({
  kind,
  findings = [],
}: {
  kind: 'errors' | 'warnings';
  findings?: readonly Finding[];
}): VNode | null {
  const t = useTexts();
  if (findings.length === 0) return null;
  return (
    <div class={`findings ${kind}`} role={kind === 'errors' ? 'alert' : 'status'}>
      <strong>{t.admin[kind](findings.length)}</strong>
      <ul>
        {findings.map(({ path, message }) => (
          <li>
            {path && <code>{path}</code>} {message}
          </li>
        ))}
      </ul>
    </div>
  );
}

export function ImportFailure({ problem }: { readonly problem: Problem | undefined }): VNode {
  const { errors, warnings } = findingsOf(problem);
  if (!errors) return <Alert problem={problem} />;
  return (
    <>
      <Findings kind="errors" findings={errors} />
      <Findings kind="warnings" findings={warnings} />
    </>
  );
}
