# mem0's hosted platform. A namespace is a user.
type: http
url: ${MEM0_PLATFORM_URL:-https://api.mem0.ai}
headers:
  Authorization: Token ${MEM0_API_KEY}
supports: [event-time, concurrent-writes, extraction]
timeout: 3m
operations:
  write:
    - &add
      request: POST /v3/memories/add/
      json: {messages: "{{messages}}", user_id: "{{namespace}}", timestamp: "{{at|epoch}}"}
      save: {event: event_id}
    - &extracted
      request: GET /v1/event/{{event}}/
      until: status == 'SUCCEEDED'
      failed: status == 'FAILED'
      save: {remoteIds: "(results || `[]`)[].id"}
  delete: &remove
    each: remoteIds
    request: DELETE /v1/memories/{{remoteId}}/
  # mem0 can put one plain text in the place of one memory. Anything else is deleted and written anew.
  update:
    - when: length(remoteIds) == `1` && messages[0].content == utterance
      each: remoteIds
      request: PUT /v1/memories/{{remoteId}}/
      json: {text: "{{utterance}}", timestamp: "{{at|epoch}}"}
    - <<: *remove
      when: &anew length(remoteIds) > `1` || messages[0].content != utterance
    - {<<: *add, when: *anew}
    - {<<: *extracted, when: *anew}
  probe:
    request: POST /v3/memories/search/
    # Without `latest_only`, a search also returns the memories that newer ones have replaced.
    json: {query: "{{prompt}}", filters: {user_id: "{{namespace}}"}, top_k: "{{limit}}", latest_only: true}
    idempotent: true
    read: &memories
      hits: results
      hit: {id: id, text: memory, at: created_at, superseded: "!(!replaced_by)"}
  list:
    request: POST /v3/memories/
    query: {page: "{{page}}", page_size: 200}
    json: {filters: {user_id: "{{namespace}}"}}
    idempotent: true
    pages: {while: next}
    read: *memories
  cleanup:
    - request: DELETE /v1/memories/
      query: {user_id: "{{namespace}}"}
      idempotent: true
    # That only queues the wipe.
    - request: POST /v3/memories/
      query: {page: 1, page_size: 1}
      json: {filters: {user_id: "{{namespace}}"}}
      until: length(results) == `0`
