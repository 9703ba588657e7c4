export const even = {};
