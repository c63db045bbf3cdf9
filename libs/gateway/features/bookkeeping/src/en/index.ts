import { refusals as balancesRefusals } from './balances';
import { refusals as revisionsRefusals } from './revisions';
import { refusals as undoRefusals } from './undo';

export { balances } from './balances';
export { report } from './report';
export { revisions } from './revisions';
export { undo } from './undo';

export const refusals = { ...balancesRefusals, ...revisionsRefusals, ...undoRefusals };
