import { Contracts } from '@fragua/kernel';
import type { RefusalCode } from '../refusals';

export const contracts = new Contracts<RefusalCode>('progress');
