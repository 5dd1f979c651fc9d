import { preloaded } from '../state/dialog'

export const JoinDialog = preloaded(() => import('./JoinDialog.vue'))
export const NewFightDialog = preloaded(() => import('./NewFightDialog.vue'))
