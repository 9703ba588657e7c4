export type WebTables = Record<never, never>;
