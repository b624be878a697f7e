import type { DocNode } from '@api/base/document'
import { block, paragraph } from '@formats/document/tree'
import type { Stage } from '@main/engine/demo'

export function writeNotes({ run, say }: Stage): void {
  const reference = (name: string): DocNode => {
    const id = run('search.find', { text: name, linkable: true }).find(
      ({ title }) => title === name,
    )?.id
    return { type: 'reference', attrs: { id, label: name } }
  }
  const ferryman = say('Osip the ferryman', 'Паромщик Осип')
  run('note.save', {
    id: 'note-ferryman',
    changes: {
      title: ferryman,
      kind: 'npc',
      folder: say('People', 'Люди'),
      shared: true,
      body: block('doc', [
        paragraph(
          say('He works the rope at ', 'Держит переправу: '),
          reference(say('Alder Ford', 'Ольховый брод')),
          say(', and asks 1d4 coins a horse.', '. Берёт 1к4 монеты с лошади.'),
        ),
        block('secret', [
          paragraph(
            say(
              'The cult holds his daughter. He counts the riders for them.',
              'Его дочь у культа. Он считает для них всадников.',
            ),
          ),
        ]),
      ]),
    },
  })
  run('note.save', {
    id: 'note-keep',
    changes: {
      title: say('The silent keep', 'Замолчавший форт'),
      kind: 'quest',
      folder: say('Quests', 'Задания'),
      shared: true,
      body: block('doc', [
        paragraph(
          say('The marshal wants word of one place: ', 'Маршал ждёт вестей об одном месте: '),
          reference(say('Cinder Keep', 'Пепельный форт')),
          '.',
        ),
        paragraph(
          reference(ferryman),
          say(' knows more than he says.', ' знает больше, чем говорит.'),
        ),
      ]),
    },
  })
}
