/** A slash command that only holds others. */
export interface SlashGroup {
  readonly name: string;
  readonly summary: string;
}

/** Where commands are typed with `/`, a hint must name the slash command under which a grouped one stands. */
export class SlashGroups {
  private readonly byCommand: ReadonlyMap<string, string>;

  constructor(wordings: readonly { readonly name: string; readonly group?: SlashGroup }[]) {
    this.byCommand = new Map(wordings.flatMap(({ name, group }) => (group ? [[name, group.name]] : [])));
  }

  /** @param text a command and its arguments, without the prefix */
  spell(text: string): string {
    const group = this.byCommand.get(text.split(' ', 1).join());
    return group === undefined ? text : `${group} ${text}`;
  }
}
