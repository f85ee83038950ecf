# mem0's self-hosted REST server. A namespace is a user.
type: http
url: ${MEM0_URL:-http://127.0.0.1:8888}
headers:
  X-API-Key: ${MEM0_API_KEY:-}
supports: [event-time, concurrent-writes]
operations:
  write:
    request: POST /memories
    json:
      messages: [{role: user, content: "{{utterance}}"}]
      user_id: "{{namespace}}"
      infer: ${MEM0_INFER:-true}
      # mem0 takes this key out of the metadata and makes it the memory's own time.
      metadata: {created_at: "{{at}}"}
    # Extraction may make no memory or several. There is then no one id, and a later update or delete is unknown.
    save:
      remoteId: length(results) == `1` && results[0].id || ''
  update:
    request: PUT /memories/{{remoteId}}
    json: {text: "{{utterance}}"}
  delete:
    request: DELETE /memories/{{remoteId}}
  probe:
    request: POST /search
    json: {query: "{{prompt}}", filters: {user_id: "{{namespace}}"}, top_k: "{{limit}}"}
    idempotent: true
    read:
      hits: results
      hit: {id: id, text: memory, at: created_at}
  cleanup:
    request: DELETE /memories
    query: {user_id: "{{namespace}}"}
    idempotent: true
