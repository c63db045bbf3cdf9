import { CONTENT_KINDS, SETTINGS_KINDS, WORLD_SECTIONS } from '@fragua/contracts';
import { type ContentKind, type Contract, settingChanges } from '@fragua/kernel';
import { type Bus, call } from '@fragua/runtime';
import { z } from 'zod';
import type { Outgoing } from '../command-hooks';
import type { Act } from './staff-log';

const NAMED_KEYS = 25;
const CONTENT_ACTS = ['define', 'retire', 'revert'] as const;

const CONTENT_COMMANDS = new Map(
  WORLD_SECTIONS.flatMap((section) => {
    const kind: ContentKind = CONTENT_KINDS[section];
    return CONTENT_ACTS.map((verb): [Contract, { kind: ContentKind; verb: typeof verb }] => [
      kind[verb],
      { kind, verb },
    ]);
  }),
);

const fieldsSchema = z.record(z.string(), z.unknown()).catch({});
const editsSchema = z.object({ edits: z.array(z.object({ definition: z.unknown() })) });

/** What a command is about to do, as the log keeps it. */
export async function actOf(bus: Bus, { contract, caller: { guild }, input }: Outgoing): Promise<Act> {
  const content = CONTENT_COMMANDS.get(contract);
  if (content?.verb === 'define') {
    const { kind } = content;
    const edits = editsSchema.safeParse(input).data?.edits ?? [];
    const keys = edits.slice(0, NAMED_KEYS).flatMap(({ definition }) => {
      const parsed = kind.schema.safeParse(definition);
      return parsed.success ? kind.identify(parsed.data).key : [];
    });
    return { act: 'content.define', details: { section: kind.section, keys, entries: edits.length } };
  }
  const { reason, ...fields } = fieldsSchema.parse(contract.input.safeParse(input).data);
  if (content)
    return {
      act: `content.${content.verb}`,
      details: { section: content.kind.section, ...fields, to: fields['revision'] },
    };

  const settings = SETTINGS_KINDS.find(({ change }) => Object.is(change, contract));
  if (settings) {
    const current = await call(bus, settings.get, { guild, actor: { role: 'service' } }, {});
    const changes = settingChanges(current.status === 'done' ? current.data : {}, fields);
    return { act: 'settings_changed', details: { changes, values: fields } };
  }
  const act = `${contract.service}.${contract.name}`;
  return { act, details: fields, reason: typeof reason === 'string' ? reason : undefined };
}

/** What a command's reply adds to its entry. Nothing, if the reply shows that it was no act of staff after all. */
export function outcomeFor(act: string, author: string | null, reply: unknown): object | undefined {
  const fields = fieldsSchema.parse(reply);
  switch (act) {
    case 'settings_changed':
      return {};
    case 'content.retire':
      return { key: fields['key'], revision: fields['revision'] };
    case 'content.define':
      return fields['added'] === 0 && fields['updated'] === 0 ? undefined : fields;
    case 'inventory.withdrawListing':
      return fields['seller'] === author ? undefined : fields;
    default:
      return fields;
  }
}
