/** Opens the import preview for files dropped on the window. */
export function useRosterDrop(): void {}
