# Hindsight. A namespace is a bank, and a memory is a document.
type: http
url: ${HINDSIGHT_URL:-http://127.0.0.1:8888}
headers:
  Authorization: Bearer ${HINDSIGHT_API_KEY:-}
supports: [event-time, timeline, context, concurrent-writes, extraction]
timeout: 5m  # Hindsight gives one call to its model two minutes
operations:
  setup:
    - request: PUT /v1/default/banks/{{namespace}}
      json: {}
      idempotent: true
    # Without a model nothing is consolidated, and a wait for that would never end.
    - request: GET /version
      save: {consolidates: features.observations == `true`}
  # Hindsight takes a chat as a transcript.
  write: &retain
    request: POST /v1/default/banks/{{namespace}}/memories
    json:
      items:
        - content: "{{utterance}}"
          timestamp: "{{at}}"
          document_id: "{{id}}"
          tags: ["{{appliesTo|tag}}"]
          metadata: {source: "{{source}}"}
      async: false
    failed: "!success"
  # Retaining a document again replaces it.
  update: *retain
  delete:
    request: DELETE /v1/default/banks/{{namespace}}/documents/{{id}}
  settle:
    when: consolidates
    request: GET /v1/default/banks/{{namespace}}/stats
    query: {refresh: true}
    until: >-
      pending_consolidation == `0` && pending_operations == `0` && !contains(keys(operations_by_status), 'processing')
    failed: failed_consolidation > `0`
  # Recall is bounded by tokens, and takes no number of hits.
  probe:
    - &recall
      when: "!context"
      request: POST /v1/default/banks/{{namespace}}/memories/recall
      json: &question
        query: "{{prompt}}"
        # An observation stands in for the facts that it was drawn from, which it may have overruled.
        prefer_observations: true
        # With `any`, a memory that has no tag always matches.
        tags: [no context]
        tags_match: any
      idempotent: true
      read:
        hits: results
        hit: &hit {id: document_id, text: text, at: mentioned_at, source: metadata.source}
    - <<: *recall
      when: context
      json: {<<: *question, tags: "{{context|tags}}"}
  # Hindsight lists the newest event first. An observation is no event.
  timeline:
    request: GET /v1/default/banks/{{namespace}}/memories/list
    query: {limit: 1000}
    failed: total > length(items)
    read:
      hits: reverse(items[?fact_type != 'observation'])
      hit: *hit
  list:
    request: GET /v1/default/banks/{{namespace}}/memories/list
    query: {limit: "{{limit}}"}
    read: {hits: items, hit: *hit}
  cleanup:
    request: DELETE /v1/default/banks/{{namespace}}
    idempotent: true
