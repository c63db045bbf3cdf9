export { editors } from './editors';
export { refusals } from './editors';
