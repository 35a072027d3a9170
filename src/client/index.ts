// The browser entry point. dsh's page does not start if a plugin throws or waits for a service, so
// each part starts in a scope of its own, whose failure or waiting dsh ignores.

import approvalStyles from './approval-panel.css'
import { installApproval } from './approval-panel.tsx'
import rowStyles from './call-row.css'
import cardStyles from './cards.css'
import type { Context } from './host.ts'
import { installFileMentions, installProducedList, registerProducedFiles } from './produced-files.tsx'
import revertStyles from './revert-button.css'
import { installRevertCommand } from './revert-state.ts'
import { installToolViews } from './tool-views.tsx'

function installStyles(ctx: Context): void {
  ctx.effect(() => {
    const sheet = document.head.appendChild(document.createElement('style'))
    sheet.textContent = rowStyles + cardStyles + approvalStyles + revertStyles
    return () => sheet.remove()
  })
}

export function apply(ctx: Context): void {
  for (const install of [installStyles, installToolViews, installApproval])
    ctx.inject(['slots'], (scope) => install(scope))
  // The event registry is `conversationEvents` in dsh 0.1, and part of `uiConversation` later.
  for (const service of ['conversationEvents', 'uiConversation'])
    ctx.inject([service], (scope) => registerProducedFiles(scope, service))
  ctx.inject(['slots', 'conversationEvents'], (scope) => installProducedList(scope))
  ctx.inject(['remote', 'remote.commands'], (scope) => installRevertCommand(scope))
  ctx.inject(['chatFileMentions'], (scope) => installFileMentions(scope))
}
