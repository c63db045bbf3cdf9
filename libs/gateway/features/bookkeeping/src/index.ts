import { auditRoute } from './audit-route';
import { BookkeepingModule } from './auditor';
import { backupRoute } from './backup-route';
import { importBalances } from './balances';
import { economyReport } from './economy';
import { revisionCommands } from './revisions';
import { bookkeepingRoutes } from './routes';
import { refusals } from './texts';
import { undo } from './undo';

export const bookkeepingFeature = {
  commands: [undo, economyReport, ...revisionCommands, importBalances],
  refusals,
  routes: [...bookkeepingRoutes, auditRoute, backupRoute],
  module: BookkeepingModule,
};
