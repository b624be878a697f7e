<script setup lang="ts">
import { ref } from 'vue'
import { act } from '@renderer/calls/act'
import { translator } from '@renderer/i18n'
import DeleteButton from '@renderer/ui/DeleteButton.vue'
import DraftForm from '@renderer/ui/DraftForm.vue'
import { describeEffect } from '@wording/gekokujo/combat'
import { blankEffect } from './blank'
import EffectFields from './EffectFields.vue'
import type { Fighting } from './fighter'
import { t } from './texts'

const { fighter } = defineProps<{ fighter: Fighting }>()
const draft = ref(blankEffect())

async function lay(): Promise<void> {
  if (await act('tactics.addEffect', { id: fighter.id, effect: draft.value }))
    draft.value = blankEffect()
}
</script>

<template>
  <div v-for="effect in fighter.effects" :key="effect.id" class="row top">
    <p class="grow">
      <b>{{ effect.name }}</b> ·
      {{ effect.rounds ? t('rounds', { n: effect.rounds }) : t('untilLifted') }}<br />
      <span class="quiet fine">{{ describeEffect(translator, effect) }}</span>
    </p>
    <DeleteButton
      :name="effect.name"
      @click="act('tactics.removeEffect', { id: fighter.id, effectId: effect.id })"
    />
  </div>
  <DraftForm class="card stack" @submit="lay">
    <EffectFields v-model="draft" />
    <button class="button primary">{{ t('layEffect') }}</button>
  </DraftForm>
</template>
