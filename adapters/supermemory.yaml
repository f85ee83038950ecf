# Supermemory. A memory is a document, and a hit is a fact that Supermemory drew from one.
type: http
url: ${SUPERMEMORY_URL:-https://api.supermemory.ai}
headers:
  Authorization: Bearer ${SUPERMEMORY_API_KEY}
# A document's date is sent, but no hit carries it.
supports: [concurrent-writes, extraction]
timeout: 5m
operations:
  write:
    # By default memories are drawn from batches of documents, minutes later.
    - request: POST /ns/{{namespace}}/document
      json: {content: "{{utterance}}", date: "{{at}}", dreaming: instant}
      save: {remoteId: id}
    - &processed
      request: GET /ns/{{namespace}}/document/{{remoteId}}
      until: system.status == 'done' && system.dreamingStatus == 'done'
      failed: system.status == 'failed'
  update:
    - request: PATCH /ns/{{namespace}}/document/{{remoteId}}
      json: {content: "{{utterance}}", date: "{{at}}", dreaming: instant}
    - *processed
  delete:
    request: DELETE /ns/{{namespace}}/document
    json: {ids: ["{{remoteId}}"]}
    failed: errors
  probe:
    request: POST /ns/{{namespace}}/search
    # The default mode mixes in raw chunks, which keep what a later document has overruled.
    json: {query: "{{prompt}}", limit: "{{limit}}", searchMode: memories, include: {documents: true}}
    idempotent: true
    read:
      hits: results
      hit: {id: included.document.id, text: memory, superseded: isLatest == `false`}
  list:
    request: POST /ns/{{namespace}}/list/memories
    query: {page: "{{page}}", limit: 100}
    json: {}
    idempotent: true
    pages: {while: pagination.currentPage < pagination.totalPages}
    read:
      hits: memories[?!isForgotten]
      hit: {text: memory, superseded: isLatest == `false`}
  cleanup:
    request: DELETE /ns/{{namespace}}
    accept: [404]
    idempotent: true
