export { admin } from './admin';
export { balance } from './balance';
