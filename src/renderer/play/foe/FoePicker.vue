<script setup lang="ts">
import { ref } from 'vue'
import { MAX_FOE_COUNT } from '@api/world/event'
import { act } from '@renderer/calls/act'
import { word } from '@renderer/i18n'
import DraftForm from '@renderer/ui/DraftForm.vue'
import GlyphIcon from '@renderer/ui/GlyphIcon.vue'
import LongList from '@renderer/ui/LongList.vue'
import NumberField from '@renderer/ui/NumberField.vue'
import TextField from '@renderer/ui/TextField.vue'
import { useFoeSearch } from './search'
import { t } from './texts'

const emit = defineEmits<{ pick: [foeId: string, count: number] }>()
const { sought, found } = useFoeSearch()
const count = ref(1)

async function pickFirst(): Promise<void> {
  const id = found.value[0]?.id ?? (await act('foe.create', { name: sought.value }))?.value.id
  if (id) emit('pick', id, count.value)
}
</script>

<template>
  <DraftForm class="stack tight" @submit="pickFirst">
    <div class="row top">
      <TextField v-model="sought" class="grow" :label="t('search')" />
      <NumberField
        v-model="count"
        class="narrow"
        :label="t('howMany')"
        :min="1"
        :max="MAX_FOE_COUNT"
      />
    </div>
    <div class="found">
      <LongList v-slot="{ some }" :items="found" :row-height="34">
        <button
          v-for="foe in some"
          :key="foe.id"
          class="choice"
          @click.prevent="emit('pick', foe.id, count)"
        >
          <GlyphIcon :glyph="foe.glyph" class="bad" />
          <span class="grow clip">{{ foe.name }}</span>
          <span v-if="foe.rating" class="quiet fine nowrap">{{
            word('rating', { n: foe.rating })
          }}</span>
        </button>
      </LongList>
      <button v-if="found.length === 0 && sought.trim()" class="choice">
        {{ t('newFoe') }}: {{ sought }}
      </button>
      <p v-else-if="found.length === 0" class="quiet">{{ t('empty') }}</p>
    </div>
  </DraftForm>
</template>

<style scoped>
.found {
  max-height: 280px;
  overflow: auto;
}
</style>
