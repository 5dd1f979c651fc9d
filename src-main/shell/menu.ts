import { Menu, type BaseWindow, type MenuItemConstructorOptions } from 'electron'
import { MENU } from '../api/menu'

const isMac = process.platform === 'darwin'

const ROLES: Record<string, MenuItemConstructorOptions[]> = {
  File: [{ role: isMac ? 'close' : 'quit' }],
  Edit: [{ role: 'cut' }, { role: 'copy' }, { role: 'paste' }, { role: 'selectAll' }],
  View: [{ role: 'togglefullscreen' }],
  Help: isMac ? [] : [{ role: 'about' }],
}

/** The menu only names actions, and the window runs them. On macOS a key that the window lets pass comes here. */
export function installMenu(pick: (id: string) => void, isConsole: (window: BaseWindow) => boolean): void {
  const menus = Object.entries(MENU).map(([label, items]): MenuItemConstructorOptions => {
    const own = items.map((item): MenuItemConstructorOptions =>
      item
        ? {
            id: item.id,
            label: item.label,
            accelerator: item.keys,
            registerAccelerator: false,
            click(_item, window) {
              // On macOS every window shares the menu and its keys, the players' too.
              if (!item.keys || !window || isConsole(window)) pick(item.id)
            },
          }
        : { type: 'separator' },
    )
    const roles = ROLES[label] ?? []
    return {
      label: isMac ? label : `&${label}`,
      submenu: roles.length > 0 ? [...own, { type: 'separator' }, ...roles] : own,
    }
  })
  const template: MenuItemConstructorOptions[] = isMac
    ? [{ role: 'appMenu' }, ...menus.slice(0, -1), { role: 'windowMenu' }, ...menus.slice(-1)]
    : menus
  Menu.setApplicationMenu(Menu.buildFromTemplate(template))
}
