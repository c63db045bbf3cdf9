import { Violation } from '../refusal';
import { parseChoices, parseCommands } from './commands';
import { parseModal } from './components';
import { checkMessage, parseMessageForm } from './message';

function message(body: unknown, files: readonly string[]): void {
  const { content, embeds, components, flags } = parseMessageForm(body);
  const attachments = files.map((name) => ({ name, data: Buffer.alloc(0) }));
  checkMessage({
    content: content ?? '',
    embeds: embeds ?? [],
    components: components ?? [],
    attachments,
    flags: flags ?? 0,
  });
}

const checks = { message, modal: parseModal, choices: parseChoices, commands: parseCommands };

/**
 * Why Discord would refuse this JSON, sent with files of these names; undefined if it would not. These are the
 * stand-in's own checks without a server, for property tests that render thousands of views.
 */
export function discordObjection(
  kind: keyof typeof checks,
  body: unknown,
  files: readonly string[] = [],
): string | undefined {
  try {
    checks[kind](JSON.parse(JSON.stringify(body)), files);
    return undefined;
  } catch (error) {
    if (error instanceof Violation) return error.message;
    throw error;
  }
}
