import { readPart } from '@fragua/content';
import { inventory, type NamedSettings, namedSettingsSchema, refuse } from '@fragua/contracts';
import { lacking, settingsParts } from '@fragua/gateway/core';
import { withSettingsReview } from '@fragua/gateway/worlds';
import { done, type Finding, type Reply } from '@fragua/kernel';
import type { Chat } from './texts';

export interface Changed {
  readonly values: NamedSettings;
  readonly warnings: Finding[];
}

/** Checks values as a file's would be, and stores them as the speaker. */
export async function changeSettings(chat: Chat, given: Readonly<Record<string, unknown>>): Promise<Reply<Changed>> {
  const barred = lacking(chat.actor, 'content');
  if (barred) return barred;
  const values: NamedSettings = {};
  for (const [name, value] of Object.entries(given)) {
    const read = readPart(namedSettingsSchema, { [name]: value }, { language: chat.say.language });
    if (!read.value)
      return refuse('invalid_setting', { name, message: read.errors.map(({ message }) => message).join('; ') });
    Object.assign(values, { [name]: null }, read.value);
  }
  const store = async (): Promise<Reply<{ warnings?: Finding[] }>> => {
    // Ids are drawn first, so that a repeat gives each part the same one however far the first try got.
    const parts = settingsParts(chat.gateway, values).map((change) => ({ change, caller: chat.nextCall() }));
    for (const { change, caller } of parts) {
      const reply = await change(caller);
      if (reply.status !== 'done') return reply.status === 'refused' ? reply : { status: 'pending' };
    }
    return done({});
  };
  // The gateway's own settings, such as the prefix, bear on no rule of the game.
  const changed = await (Object.keys(values).every((name) => name in chat.settings)
    ? store()
    : withSettingsReview(chat.gateway, chat.guild, chat.say.language, values, store));
  if (changed.status !== 'done') return changed.status === 'refused' ? changed : { status: 'pending' };
  return done({ values, warnings: [...(changed.data.warnings ?? []), ...(await namesakes(chat, values))] });
}

async function namesakes(chat: Chat, { coinName, coinPlural, gemName, gemPlural }: NamedSettings): Promise<Finding[]> {
  const found: Finding[] = [];
  for (const [setting, name] of Object.entries({ coinName, coinPlural, gemName, gemPlural })) {
    const item = name ? await chat.ask(inventory.items.get, { name }) : undefined;
    if (name && item?.status === 'done' && !item.data.retired)
      found.push({ code: 'same_name', path: `settings.${setting}`, message: chat.t.admin.alsoAnItem(name) });
  }
  return found;
}
