import { Command } from 'commander';
import { addAudit } from './audit';
import { addBackup } from './backup';
import { addCheck } from './check';
import { addDuelSimulate } from './duel-simulate';
import { addErase } from './erase';
import { addRebuild } from './rebuild';
import { addRestore } from './restore';
import { addSimulate } from './simulate';
import { addStart } from './start';

export function createProgram(): Command {
  const program = new Command('fragua').description('A self-hosted RPG and card-duel backend for Discord servers.');
  for (const add of [
    addStart,
    addCheck,
    addSimulate,
    addDuelSimulate,
    addAudit,
    addBackup,
    addRestore,
    addRebuild,
    addErase,
  ])
    add(program);
  return program;
}
