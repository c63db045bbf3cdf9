export * from './content';
export * from './wallet';
export * from './shop';
export * from './undo';
export * from './report';
export * from './balance-import';
export * from './shapes';
export * from './allowance';
