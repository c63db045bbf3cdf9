export { duels } from './duels';
export { refusals } from './duels';
