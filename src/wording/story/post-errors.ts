import type { DeskError } from '@api/story/desk'
import type { Phrasebook } from '@wording/base/phrase'

export const deskErrors: Phrasebook<DeskError> = {
  postEmpty: [
    'There is nothing in this post yet. Write something, or add what is untold.',
    'В этом посте пока ничего нет. Напишите что-нибудь или добавьте нерассказанное.',
  ],
  privateTag: [
    'A private tag has not become a private block, so everyone would read it: “{text}”. Delete the tag, select the words and press Private.',
    'Тег private не стал личным блоком, и эти слова прочли бы все: «{text}». Удалите тег, выделите слова и нажмите «Лично».',
  ],
  noReader: [
    'Choose which heroes this private block is for: “{text}”.',
    'Выберите, для каких героев этот личный блок: «{text}».',
  ],
  staleWords: [
    'The facts have changed since you reworded “{text}”. Keep your words or take the new text.',
    'С тех пор как вы переписали блок «{text}», факты изменились. Оставьте свои слова или возьмите новый текст.',
  ],
}
