export const craftingRefusals = {};
