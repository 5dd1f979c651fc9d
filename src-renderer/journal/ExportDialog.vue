<script setup lang="ts">
import AppDialog from '../ui/AppDialog.vue'
</script>

<template><AppDialog title="Not built yet" /></template>
