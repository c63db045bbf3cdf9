import { CURRENCY_KEYS, currencyCalled, type CurrencySettings, type GatewaySettings } from '@fragua/contracts';
import type { Arg } from './args';
import type { Args, ChatCommand } from './command';
import type { CommandTable } from './command-table';
import { type Reading, readingsOf, splitCommand } from './parser';

function offers({ choices = {} }: Arg<unknown>, currency: string | undefined): boolean {
  return currency !== undefined && Object.hasOwn(choices, currency);
}

/** As `readingsOf`. Where a choice is among currencies, the guild's own name for one is read as that choice. */
export function readingsIn(settings: CurrencySettings, args: Args, rest: string): Reading[] {
  const taking = Object.entries(args).filter(([, arg]) => CURRENCY_KEYS.some((currency) => offers(arg, currency)));
  if (taking.length === 0) return readingsOf(args, rest, settings);
  const meant = (arg: Arg<unknown>, typed: string): string => {
    const currency = currencyCalled(settings, typed);
    return currency && offers(arg, currency) ? currency : typed;
  };
  const widened = taking.map(([name, arg]): [string, Arg<unknown>] => [
    name,
    { ...arg, looksLike: (word) => arg.looksLike?.(meant(arg, word)) ?? false },
  ]);
  return readingsOf({ ...args, ...Object.fromEntries(widened) }, rest, settings).map((reading) => {
    const chosen = taking.flatMap(([name, arg]) => {
      const typed = reading.args[name];
      return typed === undefined ? [] : [[name, meant(arg, typed)] as const];
    });
    return { ...reading, args: { ...reading.args, ...Object.fromEntries(chosen) } };
  });
}

/** The command that a message names. `monedas` is one, so the guild's own names for its money are too, unless taken. */
export function typedCommand(
  table: CommandTable,
  settings: CurrencySettings & Pick<GatewaySettings, 'prefix'>,
  text: string,
): { readonly command?: ChatCommand; readonly word: string; readonly rest: string } {
  const { word, rest } = splitCommand(text, settings.prefix);
  const found = table.byWords({ word, rest });
  if (found.command) return { ...found, word };
  const [, name = '', after = ''] = /^([^@<]{0,100})(.*)$/s.exec(`${word} ${rest}`) ?? [];
  return currencyCalled(settings, name) ? { command: table.byName('coins'), word, rest: after } : { word, rest };
}
