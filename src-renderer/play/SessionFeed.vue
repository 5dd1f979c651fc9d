<script setup lang="ts">
import { computed, reactive, ref } from 'vue'
import CorrectButton from '../corrections/CorrectButton.vue'
import { runAction } from '../keyboard/actions'
import { useCampaign } from '../state/campaign'
import { firstScreen } from '../state/paint'
import JournalEntry from '../ui/JournalEntry.vue'
import KeyHint from '../ui/KeyHint.vue'
import { feedItems } from './feed-items'

/** About a screenful. The rest follow the first paint. */
const AT_FIRST = 12

const campaign = useCampaign()
const unfolded = reactive(new Set<number>())
const most = ref(AT_FIRST)
void firstScreen.promise.then(() => (most.value = Infinity))
const items = computed(() => feedItems(campaign.view.entries, unfolded).slice(0, most.value))
const setAside = computed(() => campaign.view.setAside)
const heading = computed(() => {
  const { number, title, open } = campaign.view.session
  return open ? `Session ${number}${title && ` · ${title}`}` : `Start session ${number + 1}`
})
</script>

<template>
  <section class="feed" aria-label="Latest entries">
    <div class="row wrap top">
      <h2 class="grow small muted">
        <button class="bare clip session" :title="heading" @click="runAction('session')">
          {{ heading }}
        </button>
      </h2>
      <button class="quiet compact" @click="runAction('note')">Note <KeyHint keys="W" /></button>
      <button class="quiet compact" @click="runAction('export-log')">Export</button>
    </div>
    <div class="scroll entries" tabindex="0" role="group" aria-label="Entries, newest first">
      <JournalEntry
        v-if="campaign.view.revisit?.mode === 'correct'"
        class="revisited"
        :entry="campaign.view.revisit.entry"
        brief="rolls"
      />
      <JournalEntry
        v-for="({ entry, folded }, index) in items"
        :key="entry.id"
        v-memo="[entry, index === 0, folded.length, setAside?.by === entry.id]"
        :entry="entry"
        :brief="index === 0 ? 'rolls' : 'outcome'"
      >
        <button
          v-if="folded.length > 0"
          class="quiet compact"
          :aria-label="`Show ${folded.length} more`"
          :title="folded.map(({ title }) => title).join('\n')"
          @click="folded.forEach(({ id }) => unfolded.add(id))"
        >
          +{{ folded.length }}
        </button>
        <CorrectButton class="correct" :entry="entry" />
        <template v-if="setAside?.by === entry.id" #foot>
          <p class="row small muted">
            <span class="grow">In place of undone play, from “{{ setAside.title }}”</span>
            <button class="quiet compact" @click="runAction('bring-back')">Bring back</button>
          </p>
        </template>
      </JournalEntry>
      <p v-if="campaign.view.entries.length === 0" class="muted">
        Every action is written here with its dice, and saved at once.
      </p>
    </div>
  </section>
</template>

<style scoped>
.feed {
  display: flex;
  flex-direction: column;
  min-height: 0;
  border-left: 1px solid var(--line);
}
.top {
  gap: 0;
  padding: var(--gap-2) var(--gap-2) var(--gap-1) var(--gap-3);
}
.top h2 {
  min-width: 6.5em;
}
.top .quiet {
  padding: 0 var(--gap-1);
}
.session {
  max-width: 100%;
}
.entries {
  padding: 0 2px var(--gap-3) var(--gap-3);
  outline-offset: -2px;
  scrollbar-gutter: stable;
}
.revisited {
  margin-left: calc(-1 * var(--gap-2));
  padding-left: var(--gap-2);
  box-shadow: inset 3px 0 var(--warn);
}
.entries > * {
  /* An entry that has not changed keeps its painting, and one out of sight is not laid out. */
  content-visibility: auto;
  contain-intrinsic-block-size: auto 90px;
  overflow-clip-margin: var(--gap-2);
}
/* A pencil on every entry would drown their words. */
.entries > :not(:first-child, :hover, :focus-within) .correct {
  opacity: 0;
}
.entries :deep(.lines) {
  font-size: calc(var(--small) + 0.5px);
}
</style>
