<script setup lang="ts">
import { Copy, X } from '@lucide/vue'
import { RouterLink } from 'vue-router'
import { linkTo } from '@renderer/base/shell/links'
import { copyText } from '@renderer/calls/clipboard'
import { common } from '@renderer/i18n/common'
import IconButton from '@renderer/ui/IconButton.vue'
import DrawnView from './DrawnView.vue'
import RollControls from './RollControls.vue'
import { useTableRoll } from './rolling'
import { t } from './texts'

const last = useTableRoll()
</script>

<template>
  <section v-if="last.shown" class="floating rolled stack" :aria-label="t('rolled')">
    <header class="row tight">
      <RouterLink class="link grow clip" :to="linkTo('prep', last.shown.table.id)">
        {{ last.shown.table.name }}
      </RouterLink>
      <IconButton small :icon="Copy" :label="t('copy')" @click="copyText(last.shown.drawn.text)" />
      <IconButton small :icon="X" :label="common('close')" @click="last.shown = undefined" />
    </header>
    <DrawnView class="result" :drawn="last.shown.drawn" />
    <RollControls
      :label="t('rollAgain')"
      :model-value="last.shown.modifier"
      @update:model-value="last.shown = { ...last.shown, modifier: $event }"
      @roll="last.roll(last.shown)"
    />
  </section>
</template>

<style scoped>
.rolled {
  position: fixed;
  z-index: 19;
  right: 16px;
  bottom: 16px;
  width: 400px;
  max-height: 70vh;
}

.result {
  min-height: 0;
  overflow: auto;
}
</style>
