import { once } from 'node:events'
import { createServer, type ServerResponse } from 'node:http'
import type { AddressInfo } from 'node:net'
import { json } from 'node:stream/consumers'
import { onTestFinished } from 'vitest'

/** Starts a loopback HTTP server that records each request and passes its response to `respond`. */
export async function startRawEndpoint(respond: (response: ServerResponse, requestNumber: number) => void) {
  const requests: { authorization?: string; body: any }[] = []
  const server = createServer(async (incoming, response) => {
    requests.push({ authorization: incoming.headers.authorization, body: await json(incoming) })
    respond(response, requests.length)
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  const stopServer = (): void => server.close().closeAllConnections()
  onTestFinished(stopServer)
  return { url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`, requests, stop: stopServer }
}

export const formatEvent = (chunk: object): string => `data: ${JSON.stringify(chunk)}\n\n`
export const formatCompletion = (finish_reason: string, usage?: object): string =>
  `${formatEvent({ choices: [{ delta: { content: 'No.' }, finish_reason }], usage })}data: [DONE]\n\n`
