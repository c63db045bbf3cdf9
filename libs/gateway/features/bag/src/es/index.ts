export { bag } from './bag';
export { item } from './item';
export { trade } from './trade';
export { refusals } from './bag';
