import { LAYOUT } from '@fragua/embedded';
import { openGateway } from '@fragua/gateway';
import { erase, GATEWAY_SCHEMA } from '@fragua/gateway/core';
import { idSchema } from '@fragua/kernel';
import {
  type Bus,
  type Config,
  Lifetime,
  type Log,
  MemoryBus,
  NatsBus,
  requireStore,
  StartError,
  systemClock,
} from '@fragua/runtime';
import type { Command } from 'commander';
import { type DataOption, dataOption, withData } from './data-option';

interface EraseOptions extends DataOption {
  readonly user?: string;
  readonly everyone?: boolean;
}

/** Over NATS the running gateways hear of it at once. Without it, their caches forget within a minute. */
async function busFor({ data }: EraseOptions, config: Config, log: Log, lifetime: Lifetime): Promise<Bus> {
  if (data !== undefined || !config.DATABASE_URL || !config.NATS_URL) return new MemoryBus();
  const bus = await NatsBus.connect(config.NATS_URL, 'gateway', log, config.NATS_CREDS);
  lifetime.onEnd(() => bus.close());
  return bus;
}

function check(guild: string, { user, everyone = false }: EraseOptions): void {
  if ((user !== undefined) === everyone)
    throw new StartError('say whom to erase, with either --user ID or --everyone. It cannot be undone.');
  for (const [name, id] of Object.entries({ guild, user })) {
    const fault = id === undefined ? undefined : idSchema.safeParse(id).error?.issues[0];
    if (fault) throw new StartError(`the ${name}'s id ${fault.message}.`);
  }
}

export function addErase(program: Command): void {
  program
    .command('erase')
    .description("erase the Discord ids and names of a guild's people, for good")
    .argument('<guild>', "the guild's id")
    .option('--user <id>', 'this one person')
    .option('--everyone', 'every person of the guild')
    .addOption(dataOption())
    .action(async (guild: string, options: EraseOptions) => {
      check(guild, options);
      await withData(options, 'change', async ({ database, config, log }) => {
        if (!(await requireStore(database, LAYOUT)).includes(GATEWAY_SCHEMA))
          throw new StartError("that database does not hold the gateway's tables, which are where people are known.");
        const lifetime = new Lifetime();
        try {
          const bus = await busFor(options, config, log, lifetime);
          const gateway = await openGateway({ database, bus, log, clock: systemClock }, lifetime);
          const erased = await erase(
            gateway,
            guild,
            options.user === undefined ? 'everyone' : { user: options.user },
            undefined,
            'operator',
          );
          console.log(
            erased > 0 ? `People erased: ${erased}.` : `The guild ${guild} knows no such people; nothing was erased.`,
          );
        } finally {
          await lifetime.end();
        }
      });
    });
}
