import {
  ENTRY_KINDS,
  type EntryKind,
  kindNamed,
  progress,
  type RefusalDetails,
  refuse,
  RIGHT_SETTINGS,
  rolesOf,
  valueAtPath,
} from '@fragua/contracts';
import { type CommandHook, Gateway, lacking, type Membership, type Outgoing, Servers } from '@fragua/gateway/core';
import { type Answer, type Contract, done, type GuildId, type Refusal } from '@fragua/kernel';
import type { Call } from '@fragua/runtime';
import { Inject, Injectable } from '@nestjs/common';

type Reason = RefusalDetails<'role_forbidden'>['reason'];

/** A role that a command would have the game hand out, with the entry that names it. */
interface Handout {
  readonly role: string;
  readonly entry?: { readonly kind: EntryKind; readonly definition: unknown };
}

const WRITERS = new Map<Contract, EntryKind>(
  ENTRY_KINDS.flatMap((name): [Contract, EntryKind][] => [
    [kindNamed(name).define, name],
    [kindNamed(name).revert, name],
  ]),
);

function grantedBy(kind: EntryKind, definition: unknown): string[] {
  return rolesOf(kind, definition).flatMap(({ id, granted }) => (granted ? [id] : []));
}

function listAt(input: unknown, name: string): unknown[] {
  const list = valueAtPath(input, [name]);
  return Array.isArray(list) ? list : [];
}

/** Holds every way of writing content, and a season's prizes, to the roles that its author may hand out. */
@Injectable()
export class RoleGuard implements CommandHook {
  constructor(
    @Inject(Gateway) private readonly gateway: Gateway,
    @Inject(Servers) private readonly servers: Servers,
  ) {}

  async before(command: Outgoing): Promise<Refusal | undefined> {
    const { contract, caller } = command;
    if (caller.actor.role !== 'admin' || !(WRITERS.has(contract) || contract === progress.startSeason))
      return undefined;
    const handouts = await this.handoutsOf(command);
    if (handouts.status === 'refused') return handouts;
    if (handouts.data.length === 0) return undefined;
    const { guild } = caller;
    const judge = await this.judgeFor(caller);
    for (const handout of handouts.data) {
      const { role } = handout;
      const reason = judge(role);
      if (reason && !(await this.isStored(guild, handout)))
        return refuse('role_forbidden', { role, name: this.servers.layoutOf(guild)?.roles.get(role), reason });
    }
    return undefined;
  }

  private async handoutsOf({ contract, caller, input }: Outgoing): Promise<Answer<Handout[]>> {
    const kind = WRITERS.get(contract);
    if (!kind) {
      const roles = listAt(input, 'prizes').map((prize) => valueAtPath(prize, ['rewards', 'role_id']));
      return done(roles.flatMap((role) => (typeof role === 'string' ? [{ role }] : [])));
    }
    const of = (definition: unknown): Handout[] =>
      grantedBy(kind, definition).map((role) => ({ role, entry: { kind, definition } }));
    const { revert, revision } = kindNamed(kind);
    if (contract !== revert)
      return done(listAt(input, 'edits').flatMap((edit) => of(valueAtPath(edit, ['definition']))));
    const which = revert.input.safeParse(input).data;
    if (!which) return done([]);
    const then = await this.gateway.ask(revision, caller.guild, { name: which.name, revision: which.revision });
    return then.status === 'refused' ? then : done(then.data.retired ? [] : of(then.data.definition));
  }

  /** Manage Server, and a token whose rights are not named, are held back only when the bot comes to give the role. */
  private async judgeFor({ guild, actor }: Call): Promise<(role: string) => Reason | undefined> {
    const layout = this.servers.layoutOf(guild);
    const isManaged = (role: string): boolean => layout !== undefined && (role === guild || layout.managed.has(role));
    if (actor.rights === undefined || !lacking(actor, 'manage'))
      return (role) => (isManaged(role) ? 'managed' : undefined);

    const settings = await this.gateway.settings.of(guild);
    const powerful = this.servers.roleRulesOf(guild)?.powerful;
    const author = this.servers.hasBot ? actor.player : undefined;
    const member = author !== undefined && layout ? await this.membershipOf(guild, author) : undefined;
    return (role) => {
      if (isManaged(role)) return 'managed';
      if (RIGHT_SETTINGS.some((name) => settings[name] === role)) return 'staff';
      if (powerful?.has(role)) return 'powerful';
      if (author === undefined || member?.mayGive(role)) return undefined;
      return member ? 'beyond_editor' : 'unverified';
    };
  }

  private async membershipOf(guild: GuildId, player: string): Promise<Membership | undefined> {
    const user = (await this.gateway.people.behind(guild, [player])).get(player)?.user;
    return user === undefined ? undefined : this.servers.membershipOf(guild, user);
  }

  /** An entry may keep a role that it has, so that its other fields can be edited and an export imported again. */
  private async isStored(guild: GuildId, { role, entry }: Handout): Promise<boolean> {
    if (!entry) return false;
    const { schema, identify, get } = kindNamed(entry.kind);
    const parsed = schema.safeParse(entry.definition);
    if (!parsed.success) return false;
    const { key } = identify(parsed.data);
    const stored = await this.gateway.ask(get, guild, { name: key });
    if (stored.status === 'refused' || stored.data.retired || stored.data.key !== key) return false;
    return grantedBy(entry.kind, stored.data.definition).includes(role);
  }
}
