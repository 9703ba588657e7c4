import type { JSX } from 'preact';

const PATHS = {
  first: 'M6 5v14M18 5l-8 7 8 7',
  back: 'M15 5l-7 7 7 7',
  forward: 'M9 5l7 7-7 7',
  last: 'M18 5v14M6 5l8 7-8 7',
  undo: 'M8 5 4 9l4 4M4 9h10a5 5 0 0 1 0 10h-4',
  draw: 'M5 9h14M5 15h14',
  resign: 'M6 21V4h12l-3 4.5 3 4.5H6',
  pass: 'M4 12h15M13 6l6 6-6 6',
  hint: 'M9 16c0-3-3-3-3-7a6 6 0 0 1 12 0c0 4-3 4-3 7zM10 20h4',
  sound: 'M4 9v6h3l5 4V5L7 9zM16 9q2.5 3 0 6M19 6q4.5 6 0 12',
  muted: 'M4 9v6h3l5 4V5L7 9zM16 9.5l5 5M21 9.5l-5 5',
  settings: 'M4 7h9M17 7h3M4 17h3M11 17h9M13 7a2 2 0 1 0 4 0 2 2 0 1 0-4 0M7 17a2 2 0 1 0 4 0 2 2 0 1 0-4 0',
  engine: 'M13 3 5 14h6l-1 7 9-11h-6z',
  review: 'M4 4v16h16M8 14l4-5 3 3 5-6',
  prune: 'M4 7h16M9 7V4h6v3M6.5 7l1 13h9l1-13',
  comment: 'M4 5h16v11H10l-4 4v-4H4z',
  keep: 'M7 4h10v16l-5-4-5 4z',
} as const;

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }): JSX.Element {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}

interface ToolProps {
  readonly icon: IconName;
  readonly label: string;
  readonly disabled?: boolean;
  onClick(): void;
}

/** It stays focusable while it is disabled, so that a keyboard does not lose its place. */
export function Tool({ icon, label, disabled, onClick }: ToolProps): JSX.Element {
  return (
    <button type="button" class="tool" title={label} aria-disabled={disabled} onClick={disabled ? undefined : onClick}>
      <Icon name={icon} />
      <span>{label}</span>
    </button>
  );
}
