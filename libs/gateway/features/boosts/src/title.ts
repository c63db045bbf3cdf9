import type { Multipliers } from '@fragua/contracts';
import type { Chat } from './texts';

/** Its name and its multipliers, unless those are its name. */
export function titleOf({ say }: Chat, boost: Multipliers & { readonly name: string }): string {
  const [name, multipliers] = [say.template(boost.name), say.multipliers(boost)];
  return name === multipliers || multipliers === '' ? name : `${name} (${multipliers})`;
}
