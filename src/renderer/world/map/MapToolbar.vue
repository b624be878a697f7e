<script setup lang="ts">
import { useEventListener } from '@vueuse/core'
import { plainKeyOf } from '@renderer/base/shell/keys'
import IconButton from '@renderer/ui/IconButton.vue'
import { useBrush } from './painting/brush'
import { useWarTable, type Tool } from './store'
import { t } from './texts'
import { TOOLS } from './tools'

const [table, brush] = [useWarTable(), useBrush()]

function take(tool: Tool): void {
  table.tool = tool
  brush.erases = false
}

useEventListener('keydown', (event) => {
  const pressed = plainKeyOf(event)
  const chosen = TOOLS.find(({ key }) => key === pressed)
  if (chosen) take(chosen.tool)
  if (pressed === 'Escape') table.select(table.group.id)
})
</script>

<template>
  <div class="floating row tight tools" role="toolbar" :aria-label="t('tools')">
    <IconButton
      v-for="{ tool, icon, key } in TOOLS"
      :key="tool"
      :icon
      :label="t(`tool.${tool}`)"
      :title="`${t(`tool.${tool}`)} (${key.toUpperCase()})`"
      :aria-pressed="table.tool === tool"
      @click="take(tool)"
    />
    <slot />
  </div>
</template>

<style scoped>
.tools {
  z-index: 1;
  flex: none;
  padding: 5px;
}
</style>
