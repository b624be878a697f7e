<script setup lang="ts">
import { computed } from 'vue'
import type { Changes } from '@api/base/endpoints'
import { MAX_DEEDS, type Faction, type PlanStep } from '@api/play/faction'
import { act, actUndoably } from '@renderer/calls/act'
import DeleteButton from '@renderer/ui/DeleteButton.vue'
import PopoverButton from '@renderer/ui/PopoverButton.vue'
import TextField from '@renderer/ui/TextField.vue'
import DeedForm from './DeedForm.vue'
import { useDeedWords } from './deeds'
import StepActions from './StepActions.vue'
import { t } from './texts'
import WhenButton from './WhenButton.vue'

const TONES = { due: 'warn', done: 'good', skipped: 'bad' }

const { step } = defineProps<{ step: PlanStep; faction: Faction }>()
const wordsOf = useDeedWords()
const isOpen = computed(() => step.state !== 'done')
const edit = (changes: Changes<'plan.edit'>) => act('plan.edit', { id: step.id, changes })
</script>

<template>
  <div class="card stack tight" role="group" :aria-label="step.text">
    <div class="row">
      <WhenButton
        :label="t('when')"
        :model-value="step.at"
        @update:model-value="edit({ at: $event })"
      />
      <TextField
        class="grow"
        bare
        required
        :label="t('stepText')"
        :model-value="step.text"
        @update:model-value="edit({ text: $event })"
      />
      <span v-if="step.state !== 'waiting'" class="chip" :class="TONES[step.state]">{{
        t(`step.${step.state}`)
      }}</span>
      <DeleteButton :name="step.text" @click="actUndoably('plan.remove', { id: step.id })" />
    </div>
    <div v-for="(deed, index) in step.deeds" :key="index" class="row">
      <span class="grow fine">{{ wordsOf(deed) }}</span>
      <DeleteButton
        v-if="isOpen"
        :name="wordsOf(deed)"
        @click="edit({ deeds: step.deeds.toSpliced(index, 1) })"
      />
    </div>
    <div v-if="isOpen" class="row tight wrap">
      <PopoverButton
        v-slot="{ close }"
        class="plain small"
        :label="t('addDeed')"
        :disabled="step.deeds.length >= MAX_DEEDS"
      >
        <DeedForm :faction @add="(edit({ deeds: [...step.deeds, $event] }), close())" />
      </PopoverButton>
      <span class="grow" />
      <StepActions :step />
    </div>
  </div>
</template>
