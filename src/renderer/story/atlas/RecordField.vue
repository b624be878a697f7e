<script setup lang="ts">
import { ArrowRight, ChevronDown } from '@lucide/vue'
import { computed } from 'vue'
import { common } from '@renderer/i18n/common'
import IconButton from '@renderer/ui/IconButton.vue'
import PopoverButton from '@renderer/ui/PopoverButton.vue'
import { useOpening } from '../search/opening'
import RecordChoices from './RecordChoices.vue'
import { useAtlas, type Pickable } from './records'
import { t } from './texts'

const { modelValue: id, name } = defineProps<{
  modelValue: string | null
  label: string
  among: readonly Pickable[]
  /** Of what is chosen, where the atlas does not list it. */
  name?: string
  /** What an empty field means. */
  blank?: string
  required?: boolean
}>()
const emit = defineEmits<{ 'update:modelValue': [id: string | null] }>()
const [{ nameOf }, { openById }] = [useAtlas(), useOpening()]
const shown = computed(() => name ?? nameOf(id))
</script>

<template>
  <div class="field">
    <span class="caption" aria-hidden="true">{{ label }}</span>
    <div class="row tight">
      <PopoverButton
        class="input row grow"
        :label="`${label}: ${shown || blank || common('none')}`"
      >
        <template #button>
          <span class="grow clip" :class="{ quiet: !shown }" :title="shown">
            {{ shown || blank || common('none') }}
          </span>
          <ChevronDown :size="14" />
        </template>
        <template #default="{ close }">
          <RecordChoices
            :among
            :clearable="id !== null && !required"
            @pick="(emit('update:modelValue', $event), close())"
            @clear="(emit('update:modelValue', null), close())"
          />
        </template>
      </PopoverButton>
      <IconButton
        v-if="id"
        small
        :icon="ArrowRight"
        :label="t('openNamed', { name: shown })"
        @click="openById(id)"
      />
    </div>
  </div>
</template>
