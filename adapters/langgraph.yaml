# The store of a LangGraph server. It must have an index (`store.index` in langgraph.json) that covers `text`.
type: http
url: ${LANGGRAPH_URL:-http://127.0.0.1:2024}
headers:
  X-Api-Key: ${LANGGRAPH_API_KEY:-}
supports: []
# `langgraph dev` answers 400 when it is asked to embed the same text twice at once.
concurrency: 1
operations:
  write: &put
    request: PUT /store/items
    json:
      namespace: ["{{namespace}}"]
      key: "{{id}}"
      value: {text: "{{utterance}}"}
    idempotent: true
  update: *put
  # The store cannot drop a namespace, so clean-up deletes each memory.
  delete:
    request: DELETE /store/items
    json: {namespace: ["{{namespace}}"], key: "{{id}}"}
    idempotent: true
  probe:
    request: POST /store/items/search
    json: {namespace_prefix: ["{{namespace}}"], query: "{{prompt}}", limit: "{{limit}}"}
    idempotent: true
    read: &items
      hits: items
      hit: {id: key, text: value.text}
  list:
    request: POST /store/items/search
    json: {namespace_prefix: ["{{namespace}}"], limit: "{{limit}}"}
    idempotent: true
    read: *items
