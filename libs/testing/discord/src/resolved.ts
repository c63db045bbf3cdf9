import type { GuildEntity } from './entities';
import { attachmentJson, type Upload } from './files';

/** The members, roles, channels and files that an interaction names by id, which Discord sends along with it. */
export class Resolved {
  private readonly kinds: Record<string, Record<string, object>> = {};

  constructor(private readonly guild: GuildEntity) {}

  file(upload: Upload): string {
    const attachment = this.guild.world.files.add(upload);
    return this.add('attachments', attachment.id, attachmentJson(attachment));
  }

  entity(id: string): string {
    const { members, roles, channels } = this.guild;
    const member = members.find((one) => one.id === id);
    if (member) {
      this.add('members', id, { ...member.membership(), permissions: String(member.permissions) });
      return this.add('users', id, member.user);
    }
    const role = roles.find((one) => one.id === id);
    if (role) return this.add('roles', id, role);
    const channel = channels.find((one) => one.id === id);
    if (channel) return this.add('channels', id, channel);
    throw new Error(`${this.guild.name} has no member, role or channel ${id}.`);
  }

  toJSON(): object {
    return this.kinds;
  }

  private add(kind: string, id: string, json: object): string {
    (this.kinds[kind] ??= {})[id] = json;
    return id;
  }
}
