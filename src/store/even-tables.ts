export type EvenTables = Record<never, never>;
