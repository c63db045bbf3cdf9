interface Named {
  readonly user: string;
  readonly name: string | null;
}

/** A name as it is typed in the chat, without its `@` or the brackets of a mention. */
export function bareName(typed: string): string {
  return typed.trim().replace(/^<@!?(.+)>$|^@(.+)$/, '$1$2');
}

/** The person with that very id, or else those whose name or id it is in any case. Oneself counts only if nobody else does. */
export function meantBy<P extends Named>(typed: string, people: readonly P[], self: string | null): P[] {
  const alike = people.filter(({ user, name }) =>
    [user, name].some((each) => each?.toLowerCase() === typed.toLowerCase()),
  );
  const others = alike.filter(({ user }) => user !== self);
  const exact = others.filter(({ user }) => user === typed);
  return [exact, others].find(({ length }) => length > 0) ?? alike;
}
