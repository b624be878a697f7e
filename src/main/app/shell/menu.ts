import { app, shell, type EditFlags, type MenuItemConstructorOptions as Item } from 'electron'
import log from 'electron-log/main'
import type { MenuAction, ShellEvent, ShellState } from '@api/app/shell'
import type { Changes } from '@api/base/endpoints'
import type { Screen } from '@api/base/screens'
import { SCREEN_NAMES } from '@wording/base/screens'
import { showAbout } from './about'

export interface MenuHost {
  tell(event: ShellEvent): void
  prefer(changes: Changes<'shell.prefer'>): Promise<void>
}

const SEPARATOR: Item = { type: 'separator' }

const sayIn =
  ({ language }: ShellState) =>
  (english: string, russian: string) =>
    language === 'ru' ? russian : english

export function menuItems(state: ShellState, screens: Screen[], host: MenuHost): Item[] {
  const say = sayIn(state)
  const isOpen = state.file !== null && !state.playerView
  // The page handles the keys, so that they work on any layout; the menu only lists them.
  const action = (action: MenuAction, label: string, keys?: string, enabled = isOpen): Item => ({
    label,
    enabled,
    ...(keys && { accelerator: `CmdOrCtrl+${keys}`, registerAccelerator: false }),
    click: () => host.tell({ type: 'menu', action }),
  })
  const choice = (label: string, changes: Changes<'shell.prefer'>): Item => ({
    label,
    type: 'radio',
    checked: changes.language === state.language || changes.theme === state.theme,
    click: () => void host.prefer(changes),
  })

  const campaign: Item[] = [
    action('close', say('New…', 'Новая…'), 'N'),
    action('browse', say('Open…', 'Открыть…'), 'O', true),
    {
      label: say('Open recent', 'Недавние'),
      enabled: state.recent.length > 0,
      submenu: state.recent.map(({ file, name, tag, missing }) => ({
        label: (tag ? `${name} · ${tag}` : name).replaceAll('&', '&&'),
        enabled: !missing,
        click: () => host.tell({ type: 'openRecent', file }),
      })),
    },
    action('openDemo', say('Open the demo', 'Открыть пример'), undefined, true),
    SEPARATOR,
    action('import', say('Import…', 'Импорт…')),
    action('export', say('Export…', 'Экспорт…')),
    action('backups', say('Backups and copies…', 'Резервные копии…')),
    SEPARATOR,
    action('close', say('Close the campaign', 'Закрыть кампанию')),
    { role: 'quit', label: say('Quit', 'Выйти') },
  ]
  const edit: Item[] = [
    action('undo', say('Undo', 'Отменить'), 'Z'),
    action('redo', say('Redo', 'Повторить'), 'Shift+Z'),
    SEPARATOR,
    ...clipboardItems(state),
    SEPARATOR,
    action('palette', say('Find, do or roll…', 'Найти, выполнить, бросить…'), 'K'),
  ]
  const view: Item[] = [
    ...screens.map((screen, index) => {
      const [english, russian] = SCREEN_NAMES[screen]
      return action(screen, say(english, russian), index < 9 ? String(index + 1) : undefined)
    }),
    SEPARATOR,
    {
      label: say('Language', 'Язык'),
      submenu: [choice('English', { language: 'en' }), choice('Русский', { language: 'ru' })],
    },
    {
      label: say('Theme', 'Тема'),
      submenu: [
        choice(say('As in the system', 'Как в системе'), { theme: 'system' }),
        choice(say('Dark', 'Тёмная'), { theme: 'dark' }),
        choice(say('Light', 'Светлая'), { theme: 'light' }),
      ],
    },
    SEPARATOR,
    { role: 'zoomIn', label: say('Larger', 'Крупнее') },
    { role: 'zoomOut', label: say('Smaller', 'Мельче') },
    { role: 'resetZoom', label: say('Actual size', 'Обычный размер') },
    { role: 'togglefullscreen', label: say('Full screen', 'Во весь экран') },
    ...(app.isPackaged
      ? []
      : [{ role: 'toggleDevTools', label: say('Developer tools', 'Отладка') } as const]),
  ]
  return [
    ...(process.platform === 'darwin' ? [{ role: 'appMenu' } as const] : []),
    { label: say('Campaign', 'Кампания'), submenu: campaign },
    { label: say('Edit', 'Правка'), submenu: edit },
    { label: say('View', 'Вид'), submenu: view },
    {
      label: say('Help', 'Справка'),
      submenu: [
        action('reference', say('Rules reference', 'Справочник правил')),
        action('keys', say('Shortcuts', 'Горячие клавиши'), '/'),
        SEPARATOR,
        {
          label: say('Open the log', 'Открыть журнал ошибок'),
          click: () => void shell.openPath(log.transports.file.getFile().path),
        },
        { label: say('About Stavka', 'О программе'), click: () => void showAbout(say) },
      ],
    },
  ]
}

export function clipboardItems(state: ShellState, flags?: EditFlags): Item[] {
  const say = sayIn(state)
  return [
    { role: 'cut', label: say('Cut', 'Вырезать'), enabled: flags?.canCut ?? true },
    { role: 'copy', label: say('Copy', 'Копировать'), enabled: flags?.canCopy ?? true },
    { role: 'paste', label: say('Paste', 'Вставить'), enabled: flags?.canPaste ?? true },
    { role: 'selectAll', label: say('Select all', 'Выделить всё') },
  ]
}
