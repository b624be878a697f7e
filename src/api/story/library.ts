import { command, query } from '@api/base/contract'
import { language } from '@api/base/fields'

export const libraryApi = {
  'library.state': query('Whether the starter library was added', {}).returns<{
    added: boolean
  }>(),
  'library.add': command(
    'Adds the foes and tables of the starter library that the campaign lacks',
    {
      language,
    },
  ).returns<{ foes: number; tables: number }>(),
}
