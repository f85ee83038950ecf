version: 1
type: http
url: ${MEMORY_URL:-http://127.0.0.1:8000}
headers: {Authorization: "Bearer {{token}}"}
auth:
  request: POST /login
  url: ${LOGIN_URL:-http://127.0.0.1:8001}
  query: {audience: memory}
  headers: {X-Client: harness}
  form: {grant_type: client_credentials}
  save: {token: access_token}
  expiresIn: expires_in
supports: [extraction]
secondLook: 1ms
needs: {pip: [memory-client], npm: [memory-cli], env: [MEMORY_REGION]}
ownFields: [warning]
knownFailures:
  frozen/other: {reason: Not yet., checks: [Lisbon, "mustContain: Oslo"]}
operations:
  write:
    request: POST /{{namespace}}/chats
    json: {turns: "{{messages}}", thread: "{{session}}"}
    save: {remoteIds: "facts[].id"}
  update:
    request: PUT /{{namespace}}/chats
    form: {transcript: "{{text}}"}
    reply: text
  delete: {request: "DELETE /{{namespace}}/facts/{{remoteId}}", each: remoteIds}
  probe:
    request: POST /{{namespace}}/ask
    json: {q: "{{prompt}}"}
    reply: events
    partial: "[-1].cut"
    ownFields: [error]
    read: {answer: "join('', [].delta)"}
  list:
    request: GET /{{namespace}}/facts
    query: {after: "{{cursor}}", page: "{{page}}"}
    pages: {while: next, save: {cursor: next}}
    read: {hits: facts, hit: {id: id, text: text, superseded: until}}
  cleanup: {request: "DELETE /{{namespace}}"}
