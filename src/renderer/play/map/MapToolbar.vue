<script setup lang="ts">
import { useEventListener } from '@vueuse/core'
import { plainKeyOf } from '@renderer/base/shell/keys'
import IconButton from '@renderer/ui/IconButton.vue'
import { useBrush } from '@renderer/world/map/painting/brush'
import { useMapView, type Tool } from '@renderer/world/map/store'
import { t } from '@renderer/world/map/texts'
import { TOOLS } from '@renderer/world/map/tools'
import { useSelection } from './selection'

const [mapView, brush] = [useMapView(), useBrush()]
const selection = useSelection()

function take(tool: Tool): void {
  mapView.tool = tool
  brush.erases = false
}

useEventListener('keydown', (event) => {
  const pressed = plainKeyOf(event)
  const chosen = TOOLS.find(({ key }) => key === pressed)
  if (chosen) take(chosen.tool)
  if (pressed === 'Escape') selection.select(selection.group.id)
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
      :aria-pressed="mapView.tool === tool"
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
