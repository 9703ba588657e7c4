import type { ApiRequest, Endpoints } from './endpoints.js';
import { ApiError, parseBody } from './errors.js';
import type { Interactions } from './interactions.js';
import { messageBody } from './message-schema.js';
import type { Draft } from './messages.js';
import type { State } from './state.js';
import { messageJson } from './wire.js';

export function interactionRoutes(state: State, interactions: Interactions): Endpoints {
  const draftOf = ({ json, uploads }: ApiRequest): Draft => ({ body: parseBody(messageBody, json), uploads });

  function tokenOf({ params: [applicationId, token] }: ApiRequest): string {
    if (applicationId !== state.bot.id) throw new ApiError('unknownWebhook');
    return token;
  }

  return {
    'POST /interactions/*/*/callback': ({ params: [id, token], json, uploads, query }) => {
      const response = interactions.callback(id, token, json, uploads);
      return query.get('with_response') === 'true' ? response() : undefined;
    },
    'POST /webhooks/*/*': (request) => messageJson(state, interactions.followUp(tokenOf(request), draftOf(request))),
    'GET /webhooks/*/*/messages/*': (request) =>
      messageJson(state, interactions.message(tokenOf(request), request.params[2])),
    'PATCH /webhooks/*/*/messages/*': (request) =>
      messageJson(state, interactions.edit(tokenOf(request), request.params[2], draftOf(request))),
    'DELETE /webhooks/*/*/messages/*': (request) => interactions.delete(tokenOf(request), request.params[2]),
  };
}
