<script setup lang="ts">
import { computed } from 'vue'
import type { CharacterView } from '@api/kaminohikari/sheet'
import { act } from '@renderer/calls/act'
import { partsOf } from '@rules/kaminohikari/character'
import { consequencesOf, type Consequence } from '@rules/kaminohikari/consequences'
import type { Wound } from '@rules/kaminohikari/wounds'
import { figuresOf, nameOf, woundName } from './names'
import { t } from './texts'

const { character, wound, index } = defineProps<{
  character: CharacterView
  wound: Wound
  index: number
}>()
const emit = defineEmits<{ done: [] }>()

interface Choice {
  label: string
  consequence: Consequence | null
  weaponId?: string
}

const held = computed(() => partsOf(character.build, 'weapon').filter(({ inHand }) => inHand))
const choices = computed((): Choice[] => [
  ...consequencesOf(wound).flatMap((consequence): Choice[] =>
    consequence === 'drop'
      ? held.value.map(({ id, name }) => ({
          label: t('drops', { name }),
          consequence,
          weaponId: id,
        }))
      : [{ label: nameOf(consequence), consequence }],
  ),
  { label: t('nothing'), consequence: null },
])

async function choose({ label, ...choice }: Choice): Promise<void> {
  if (await act('wound.judge', { id: character.id, index, ...choice })) emit('done')
}
</script>

<template>
  <div class="card stack tight" role="group" :aria-label="t('change', { name: character.name })">
    <p class="fine">{{ t('whatElse', { name: character.name, wound: woundName(wound) }) }}</p>
    <div class="row tight wrap">
      <button
        v-for="(choice, place) in choices"
        :key="place"
        class="button small"
        :title="choice.consequence ? figuresOf(choice.consequence) : undefined"
        @click="choose(choice)"
      >
        <span class="clip">{{ choice.label }}</span>
      </button>
    </div>
  </div>
</template>

<style scoped>
.card {
  padding: 8px 10px;
  border-color: var(--accent);
}

.button {
  max-width: 100%;
}
</style>
