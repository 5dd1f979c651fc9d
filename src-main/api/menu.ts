export interface MenuEntry {
  /** The action in the window that it runs. */
  id: string
  label: string
  keys?: string
}

function entry(id: string, label: string, keys?: string): MenuEntry {
  return { id, label, keys }
}

/** Null is a separator. */
export const MENU: Record<string, (MenuEntry | null)[]> = {
  File: [
    entry('new-campaign', 'New Campaign…', 'CmdOrCtrl+N'),
    entry('open-campaign', 'Open Campaign…', 'CmdOrCtrl+O'),
    entry('close-campaign', 'Close Campaign and Show Recent'),
    null,
    entry('import-roster', 'Import Roster…', 'CmdOrCtrl+I'),
    entry('export-log', 'Export Log…', 'CmdOrCtrl+E'),
    null,
    entry('save-copy', 'Save a Copy…'),
    entry('backups', 'Backups…'),
  ],
  Edit: [
    entry('undo', 'Undo', 'CmdOrCtrl+Z'),
    entry('redo', 'Redo', 'CmdOrCtrl+Shift+Z'),
    entry('correct', 'Correct Last Action…'),
  ],
  Play: [
    entry('next-turn', 'Next Turn'),
    entry('pass-time', 'Pass Time…'),
    entry('rest', 'Rest…'),
    entry('dice-tray', 'Dice Tray…'),
    entry('note', 'Write a Note…'),
    null,
    entry('session', 'Game Session…'),
    entry('short-account', 'Short Account…'),
  ],
  View: [
    entry('screen-play', 'Play', 'CmdOrCtrl+1'),
    entry('screen-party', 'Party', 'CmdOrCtrl+2'),
    entry('screen-tables', 'Tables', 'CmdOrCtrl+3'),
    entry('screen-journal', 'Journal', 'CmdOrCtrl+4'),
    entry('screen-rulings', 'Rulings', 'CmdOrCtrl+5'),
    entry('screen-library', 'Library', 'CmdOrCtrl+6'),
    null,
    entry('player-screen', 'Player Screen'),
    null,
    entry('theme-dark', 'Dark Theme'),
    entry('theme-light', 'Light Theme'),
    entry('theme-system', 'System Theme'),
    null,
    entry('zoom-in', 'Zoom In', 'CmdOrCtrl+='),
    entry('zoom-out', 'Zoom Out', 'CmdOrCtrl+-'),
    entry('zoom-reset', 'Actual Size', 'CmdOrCtrl+0'),
  ],
  Help: [
    entry('palette', 'Find Anything…', 'CmdOrCtrl+K'),
    entry('shortcuts', 'Keyboard Shortcuts'),
    entry('licences', 'Licences'),
  ],
}
