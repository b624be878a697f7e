<script setup lang="ts">
import type { CharacterView } from '@api/kaminohikari/sheet'
import { act } from '@renderer/calls/act'
import { translator } from '@renderer/i18n'
import { isHelpless } from '@rules/kaminohikari/conditions'
import { bleedingOf, type Bleed } from '@rules/kaminohikari/wounds'
import { useCharacters } from './store'
import { t } from './texts'

const { character, groupId } = defineProps<{ character: CharacterView; groupId: string }>()
const characters = useCharacters()
const isLeft = ({ id }: Bleed) => character.state.letBleed?.includes(id)

/** The bleeding bandage themselves if they can; a helper has the patient's bandages too. */
function healerFor({ damage, bandaged }: Bleed): CharacterView | undefined {
  const needed = bleedingOf(damage).bandageRounds - bandaged
  const company = characters.active.filter((each) => each.groupId === groupId)
  const bandagesOf = ({ id, build }: CharacterView) =>
    build.bandages + (id === character.id ? 0 : character.build.bandages)
  return [character, ...company].find(
    (each) => !isHelpless(each.state) && bandagesOf(each) >= needed,
  )
}

const stanch = ({ id: bleedId }: Bleed, healerId?: string) =>
  act('wound.stanch', { id: character.id, bleedId, withBandages: Boolean(healerId), healerId })
</script>

<template>
  <div v-for="bleed in character.state.bleeds" :key="bleed.id" class="row tight wrap fine">
    <span class="bad">{{ translator.dice(bleedingOf(bleed.damage).dice ?? '') }}</span>
    <button
      v-if="healerFor(bleed)"
      class="button small"
      @click="stanch(bleed, healerFor(bleed)?.id)"
    >
      {{ t('bandageBy', { name: healerFor(bleed)?.name ?? '' }) }}
    </button>
    <button v-else class="button small" :title="t('noBandager')" @click="stanch(bleed)">
      {{ t('stanchAnyway') }}
    </button>
    <span v-if="isLeft(bleed)" class="quiet">{{ t('leftToBleed') }}</span>
    <button v-else class="button small" @click="act('character.letBleed', { id: character.id })">
      {{ t('letBleed') }}
    </button>
  </div>
</template>
