# mem0's hosted platform. A namespace is a user.
type: http
url: ${MEM0_PLATFORM_URL:-https://api.mem0.ai}
headers:
  Authorization: Token ${MEM0_API_KEY}
supports: [event-time, concurrent-writes]
timeout: 3m
operations:
  write:
    - request: POST /v3/memories/add/
      json:
        messages: [{role: user, content: "{{utterance}}"}]
        user_id: "{{namespace}}"
        timestamp: "{{at|epoch}}"
      save: {event: event_id}
    - request: GET /v1/event/{{event}}/
      until: status == 'SUCCEEDED'
      failed: status == 'FAILED'
      # Extraction may make no memory or several. There is then no one id, and a later update or delete is unknown.
      save:
        remoteId: length(results || `[]`) == `1` && results[0].id || ''
  update:
    request: PUT /v1/memories/{{remoteId}}/
    json: {text: "{{utterance}}", timestamp: "{{at|epoch}}"}
  delete:
    request: DELETE /v1/memories/{{remoteId}}/
  probe:
    request: POST /v3/memories/search/
    json: {query: "{{prompt}}", filters: {user_id: "{{namespace}}"}, top_k: "{{limit}}"}
    idempotent: true
    read:
      hits: results
      hit: {id: id, text: memory, at: created_at}
  cleanup:
    request: DELETE /v1/memories/
    query: {user_id: "{{namespace}}"}
    idempotent: true
