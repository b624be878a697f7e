import type { disclosureApi, DisclosureError } from '@api/story/disclosure'
import type { Phrasebook } from '@wording/base/phrase'
import type { Steps } from '@wording/base/steps'

export const disclosureSteps: Steps<typeof disclosureApi> = {
  'disclosure.setZone': ['What the players know of a zone', 'Известность зоны'],
  'disclosure.setForce': ['A sighting', 'Отметка о замеченном отряде'],
}

export const disclosureErrors: Phrasebook<DisclosureError> = {
  ownGroup: [
    'The players always know where their own groups are. Only an enemy or neutral force is sighted.',
    'Где свои, игроки знают всегда. Заметить можно только вражеский или нейтральный отряд.',
  ],
}
