<script setup lang="ts">
import type { RulesId } from '@api/views'
import { ref } from 'vue'
import { ask } from '../state/notices'
import AppDialog from '../ui/AppDialog.vue'
import TextField from '../ui/TextField.vue'
import { SYSTEMS } from './systems'

const name = ref('')
const rules = ref<RulesId>('rocksfall')
</script>

<template>
  <AppDialog title="New campaign">
    <form class="stack" @submit.prevent="ask('new-campaign', { name, rules })">
      <TextField v-model="name" label="Name" above />
      <fieldset class="stack">
        <legend class="muted">Magic system</legend>
        <label v-for="system in SYSTEMS" :key="system.id" class="row card">
          <input v-model="rules" type="radio" name="rules" :value="system.id" />
          <span
            ><strong>{{ system.name }}</strong> <span class="muted">{{ system.blurb }}</span></span
          >
        </label>
      </fieldset>
      <div class="row">
        <span class="grow small muted">A campaign is one file. It is saved after every action.</span>
        <button type="submit" class="primary" :disabled="!name.trim()">Create campaign</button>
      </div>
    </form>
  </AppDialog>
</template>
