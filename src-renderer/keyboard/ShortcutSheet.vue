<script setup lang="ts">
import { useApp } from '../state/app'
import { kits } from '../state/kit'
import AppDialog from '../ui/AppDialog.vue'
import { allActions } from './actions'
import { keysText } from './keys'

const rules = useApp().view?.campaign?.rules
const inPanels = [
  { label: 'Do it', keys: ['Enter'] },
  { label: 'Do it with the other kind of dice', keys: ['Shift+Enter'] },
  { label: 'Do it with called totals', keys: ['Alt+Enter'] },
  { label: 'At a d20: natural 1, natural 20, threat', keys: ['F', 'C', 'T'] },
  { label: 'At a die: a called total, or the dice', keys: ['='] },
  { label: 'Targets: one of them, the party, the foes', keys: ['1–9', 'P', 'F'] },
  ...((rules && kits[rules].panelKeys) ?? []),
  { label: 'Do it anyway', keys: ['Mod+Enter'] },
  { label: 'Leave the field, so single keys work', keys: ['Esc'] },
  { label: 'Move a row of the turn order', keys: ['Alt+↑', 'Alt+↓'] },
].map((shortcut) => ({ ...shortcut, group: 'In a panel' }))

const groups = Map.groupBy(
  [...allActions().filter(({ keys }) => keys?.length), ...inPanels],
  ({ group }) => group,
)
</script>

<template>
  <AppDialog title="Keyboard shortcuts" :width="1040">
    <div class="groups" tabindex="0" role="group" aria-label="Shortcuts" data-first>
      <section v-for="[group, shortcuts] in groups" :key="group">
        <h3 class="heading">{{ group }}</h3>
        <dl>
          <div v-for="{ label, keys } in shortcuts" :key="label" class="row">
            <dt class="grow">{{ label }}</dt>
            <dd v-for="key in keys" :key="key">
              <kbd>{{ keysText(key) }}</kbd>
            </dd>
          </div>
        </dl>
      </section>
    </div>
  </AppDialog>
</template>

<style scoped>
.groups {
  columns: 19em;
  column-gap: 32px;
  padding: var(--gap-2) var(--gap-3) 0;
  outline-offset: -2px;
}
section {
  padding-bottom: var(--gap-3);
  break-inside: avoid;
}
.row {
  padding: 2px 0;
}
kbd {
  padding: 1px 6px;
  border: 1px solid var(--line-strong);
  border-radius: var(--gap-1);
  white-space: nowrap;
}
</style>
