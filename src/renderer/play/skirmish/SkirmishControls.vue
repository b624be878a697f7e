<script setup lang="ts">
import { ref } from 'vue'
import type { SkirmishView } from '@api/play/skirmish'
import { act } from '@renderer/calls/act'
import DraftForm from '@renderer/ui/DraftForm.vue'
import NumberField from '@renderer/ui/NumberField.vue'
import PopoverButton from '@renderer/ui/PopoverButton.vue'
import { CHECK_DIE } from '@rules/degrees'
import RulingForm from './RulingForm.vue'
import { t } from './texts'

const { id } = defineProps<{ id: string; skirmish: SkirmishView }>()
const face = ref<number | null>(null)

const roll = () =>
  act('skirmish.fight', { id }, face.value === null ? {} : { dice: { skirmish: [face.value] } })
</script>

<template>
  <div class="row tight wrap">
    <DraftForm class="row tight" @submit="roll">
      <button class="button small primary">{{ t('roll') }}</button>
      <NumberField
        v-model="face"
        class="face"
        bare
        :label="t('face')"
        :blank="t('d20')"
        :min="1"
        :max="CHECK_DIE"
      />
    </DraftForm>
    <PopoverButton class="small" :label="t('decide')"><RulingForm :id :skirmish /></PopoverButton>
    <button
      v-if="skirmish.assault !== 'defending'"
      class="button small"
      @click="act('skirmish.avoid', { id })"
    >
      {{ t('avoid') }}
    </button>
  </div>
</template>

<style scoped>
.face {
  flex: none;
  width: 56px;

  :deep(.input) {
    min-height: 26px;
    height: 26px;
  }
}
</style>
