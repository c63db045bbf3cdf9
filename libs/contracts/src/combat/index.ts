export * from './areas';
export * from './bestiary';
export * from './character';
export * from './consumables';
export * from './content';
export * from './fights';
export * from './gear';
export * from './standing';
