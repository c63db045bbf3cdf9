import type { Language } from '@fragua/kernel';

/** A slash command that only holds others. */
export interface SlashGroup {
  readonly name: string;
  readonly summary: string;
}

/** Holds the staff's commands of several features. */
export const STAFF_GROUP: Readonly<Record<Language, SlashGroup>> = {
  es: { name: 'staff', summary: 'Herramientas para llevar la comunidad.' },
  en: { name: 'staff', summary: 'Tools for running the community.' },
};

interface Grouped {
  readonly name: string;
  readonly group?: SlashGroup;
}

/** A command's name within its group: that of `mercado-vender` in `mercado` is `vender`. */
export function subcommandOf({ name, group }: Grouped): string {
  return group && name.startsWith(`${group.name}-`) ? name.slice(group.name.length + 1) : name;
}

/** Where commands are typed with `/`, a hint must name the slash command under which a grouped one stands. */
export class SlashGroups {
  private readonly byCommand: ReadonlyMap<string, string>;

  constructor(wordings: readonly Grouped[]) {
    this.byCommand = new Map(
      wordings.flatMap((each) => (each.group ? [[each.name, `${each.group.name} ${subcommandOf(each)}`]] : [])),
    );
  }

  /** @param text a command and its arguments, without the prefix */
  spell(text: string): string {
    const name = text.split(' ', 1).join();
    return `${this.byCommand.get(name) ?? name}${text.slice(name.length)}`;
  }
}
