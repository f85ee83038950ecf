# mem0's self-hosted REST server. A namespace is a user.
type: http
url: ${MEM0_URL:-http://127.0.0.1:8888}
headers:
  X-API-Key: ${MEM0_API_KEY:-}
supports: [event-time, concurrent-writes, extraction]
operations:
  write:
    - &add
      when: "!at"
      request: POST /memories
      json: &chat
        messages: "{{messages}}"
        user_id: "{{namespace}}"
        infer: ${MEM0_INFER:-true}
      save: {remoteIds: "results[].id"}
    # mem0 makes `created_at` the memory's own time, but tells its model that the chat took place today.
    - &addDated
      <<: *add
      when: at
      json:
        <<: *chat
        messages: [{role: system, content: "This conversation took place at {{at}}."}, "{{messages}}"]
        metadata: {created_at: "{{at}}"}
  delete: &remove
    each: remoteIds
    request: DELETE /memories/{{remoteId}}
  # mem0 can put one plain text in the place of one memory. Anything else is deleted and written anew.
  update:
    - when: length(remoteIds) == `1` && messages[0].content == utterance
      each: remoteIds
      request: PUT /memories/{{remoteId}}
      json: {text: "{{utterance}}"}
    - <<: *remove
      when: length(remoteIds) > `1` || messages[0].content != utterance
    - <<: *add
      when: "!at && (length(remoteIds) > `1` || messages[0].content != utterance)"
    - <<: *addDated
      when: at && (length(remoteIds) > `1` || messages[0].content != utterance)
  probe:
    request: POST /search
    json: {query: "{{prompt}}", filters: {user_id: "{{namespace}}"}, top_k: "{{limit}}"}
    idempotent: true
    read: &memories
      hits: results
      hit: {id: id, text: memory, at: created_at}
  list:
    request: GET /memories
    query: {user_id: "{{namespace}}", top_k: 1000}
    partial: length(results) >= `1000`
    read: *memories
  cleanup:
    request: DELETE /memories
    query: {user_id: "{{namespace}}"}
    idempotent: true
