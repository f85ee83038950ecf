# Hindsight. A namespace is a bank, and a memory is a document.
type: http
url: ${HINDSIGHT_URL:-http://127.0.0.1:8888}
headers:
  Authorization: Bearer ${HINDSIGHT_API_KEY:-}
supports: [event-time, timeline, concurrent-writes]
operations:
  setup:
    request: PUT /v1/default/banks/{{namespace}}
    json: {}
    idempotent: true
  write: &retain
    request: POST /v1/default/banks/{{namespace}}/memories
    json:
      items: [{content: "{{utterance}}", timestamp: "{{at}}", document_id: "{{id}}"}]
      async: false
    failed: "!success"
  # Retaining a document again replaces it.
  update: *retain
  delete:
    request: DELETE /v1/default/banks/{{namespace}}/documents/{{id}}
  # Recall is bounded by tokens, and takes no number of hits.
  probe:
    request: POST /v1/default/banks/{{namespace}}/memories/recall
    json: {query: "{{prompt}}"}
    idempotent: true
    read:
      hits: results
      hit: &hit {id: document_id, text: text, at: mentioned_at}
  # Hindsight lists the newest event first.
  timeline:
    request: GET /v1/default/banks/{{namespace}}/memories/list
    query: {limit: 1000}
    failed: total > length(items)
    read:
      hits: reverse(items)
      hit: *hit
  cleanup:
    request: DELETE /v1/default/banks/{{namespace}}
    idempotent: true
