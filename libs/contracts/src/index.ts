export * from './content';
export * from './refusals';
export * from './registry';
export * from './shortfall';
