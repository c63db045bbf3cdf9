export { fights } from './fights';
export { refusals } from './fights';
