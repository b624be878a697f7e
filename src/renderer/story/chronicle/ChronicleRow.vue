<script setup lang="ts">
import type { ChronicleLine } from '@api/base/chronicle'
import { useCampaign } from '@renderer/base/campaign/store'
import { translator } from '@renderer/i18n'
import { common } from '@renderer/i18n/common'
import GlyphIcon from '@renderer/ui/GlyphIcon.vue'
import { describeEntry } from '@wording/base/entries'
import { useEntryGlyphs } from './glyphs'

defineProps<{ line: ChronicleLine; dated?: boolean }>()
const { dates } = useCampaign()
const glyphOf = useEntryGlyphs()
</script>

<template>
  <div class="row top line">
    <time class="quiet nowrap" :title="dates.date(line.at)"
      ><template v-if="dated">{{ dates.day(line.at) }}<br /></template
      >{{ dates.clock(line.at) }}</time
    >
    <GlyphIcon
      v-if="!dated"
      :glyph="glyphOf(line.entry.kind)"
      :class="line.entry.kind === 'encounter' ? 'bad' : 'quiet'"
    />
    <span class="grow prose" :class="{ own: line.entry.kind === 'note' }">
      {{ describeEntry(translator, line.entry) }}
    </span>
    <span v-if="line.secret && !dated" class="chip warn">{{ common('gmOnly') }}</span>
    <slot />
  </div>
</template>

<style scoped>
.line {
  gap: 12px;
  padding: 5px 0;
  border-top: 1px solid var(--line);
}

.own {
  font: 16.5px / 1.2 var(--serif);
}
</style>
