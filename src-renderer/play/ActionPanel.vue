<script setup lang="ts">
import { computed, nextTick, provide, useTemplateRef, watch } from 'vue'
import { useCampaign } from '../state/campaign'
import { FORM_HOST } from '../state/form-host'
import { kits, panelsOf } from '../state/kit'
import { useLayout } from '../state/layout'
import CreatureName from '../ui/CreatureName.vue'
import { focusFirst } from '../ui/focus'
import KeyHint from '../ui/KeyHint.vue'
import type { Actor } from './actor'
import NpcSummary from './NpcSummary.vue'

const { creature, panel: opened } = defineProps<Actor>()
const campaign = useCampaign()
const layout = useLayout()
const root = useTemplateRef('root')
const body = useTemplateRef('body')
const panels = computed(() => panelsOf(campaign.view.rules))
const panel = computed(() => {
  const wanted = opened ?? kits[campaign.view.rules].opening(creature)
  return panels.value.find(({ id }) => id === wanted)
})
const tabs = computed(() =>
  panels.value.filter(
    (one) => one === panel.value || ((creature.casts || !one.magic) && !(one.downtime && campaign.running)),
  ),
)

/** Out of the fields, so that single keys work again. */
function release(): void {
  root.value?.focus({ preventScroll: true })
}

provide(FORM_HOST, {
  roller: () => creature.roller,
  done() {
    layout.draft = null
    release()
  },
})

watch(
  () => layout.summons,
  () => nextTick(() => focusFirst(body.value)),
  { flush: 'post' },
)

defineExpose({ release })
</script>

<template>
  <section
    ref="root"
    class="card stack panel"
    :aria-label="`Actions for ${creature.name}`"
    tabindex="-1"
    @keydown.esc="release"
  >
    <div class="row wrap tabs" role="group" aria-label="Panels">
      <h2 class="actor"><CreatureName :name="creature.name" /></h2>
      <button
        v-for="{ id, label, key } in tabs"
        :key="id"
        class="quiet"
        :aria-pressed="id === panel?.id"
        :aria-keyshortcuts="key"
        @click="layout.openPanel(id)"
      >
        {{ label }} <KeyHint v-if="key" :keys="key.replace('Shift+', '⇧')" />
      </button>
    </div>
    <NpcSummary v-if="creature.kind === 'npc'" :creature="creature" />
    <div ref="body" class="stack body">
      <component
        :is="panel?.component"
        :key="`${creature.id} ${turn} ${layout.summons} ${!layout.draft}`"
        :creature="creature"
        :preset="layout.draft ?? undefined"
      />
    </div>
  </section>
</template>

<style scoped>
.panel {
  min-height: 0;
  padding-top: var(--gap-2);
}
.panel:focus-visible {
  outline-width: 1px;
  outline-offset: -1px;
}
.tabs {
  gap: 0;
}
.tabs button {
  gap: var(--gap-1);
  padding: 0 5px;
  font-size: var(--small);
}
.actor {
  max-width: max(9em, 30vw - 17em);
  margin-right: var(--gap-2);
  color: var(--accent);
}
.body {
  min-height: 0;
}
</style>
