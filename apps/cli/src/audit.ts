import { audit, type AuditReport } from '@fragua/audit';
import { configSchema, createLog, messageOf, readConfig, StartError } from '@fragua/runtime';
import type { Command } from 'commander';
import { type DataOption, dataOption, openData } from './data-option';

function summary({ ok, problems, guilds, events, openExchanges }: AuditReport): string {
  const read = `Guilds: ${guilds}. Events: ${events}. Open exchanges: ${openExchanges}.`;
  const verdict = ok ? 'The audit is clean.' : `The audit found problems: ${problems.length}.`;
  return [...problems.map(({ guild, code, message }) => `${guild}: ${code}: ${message}`), `${verdict} ${read}`].join(
    '\n',
  );
}

export function addAudit(program: Command): void {
  program
    .command('audit')
    .description('check from the raw events that nothing was lost or duplicated; exits with 1 on a problem')
    .addOption(dataOption())
    .option('--json', 'print the report as JSON')
    .action(async (options: DataOption & { json?: boolean }) => {
      const config = readConfig(configSchema);
      const { database } = await openData(options, config, createLog('fragua', config.LOG_LEVEL), 'read');
      try {
        const report = await audit(database);
        console.log(options.json ? JSON.stringify(report) : summary(report));
        process.exitCode = report.ok ? 0 : 1;
      } catch (error) {
        throw new StartError(`cannot read Fragua's events in that database: ${messageOf(error)}.`);
      } finally {
        await database.destroy();
      }
    });
}
