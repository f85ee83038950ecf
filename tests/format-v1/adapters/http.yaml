version: 1
type: http
url: ${MEMORY_URL:-http://127.0.0.1:8000}
headers: {Authorization: "Bearer ${MEMORY_TOKEN:-}"}
supports: [event-time, concurrent-writes]
timeout: 2m
concurrency: 2
rateLimit: 500
settleDelay: 1ms
knownFailures:
  frozen/other: {reason: Not yet., until: 2030-01-31}
operations:
  setup: {request: POST /spaces, json: {name: "{{namespace}}"}, save: {space: id}, idempotent: false}
  write:
    - request: POST /spaces/{{space}}/notes
      query: {when: "{{at|epoch}}", who: "{{entity|default:user}}"}
      headers: {Idempotency-Key: "{{requestId}}"}
      json: {body: "{{utterance}}", happened: "{{at}}", extra: "{{metadata|json}}"}
      save: {remoteId: note.id, job: job}
    - {request: "GET /jobs/{{job}}", accept: [404], until: state == 'done', failed: state == 'error', when: job}
  update: {request: "PATCH /spaces/{{space}}/notes/{{remoteId}}", json: {body: "{{text}}", was: "{{previous.text}}"}}
  delete: {request: "DELETE /spaces/{{space}}/notes/{{remoteId}}"}
  probe: &search
    request: POST /spaces/{{space}}/search
    json: {q: "{{prompt}}", k: "{{limit}}"}
    read: {hits: found, hit: {id: id, text: body, at: happened, entity: who, source: source}}
  settle: {request: GET /jobs/all}
  timeline: *search
  cleanup: {request: "DELETE /spaces/{{space}}"}
actions:
  restart: {request: POST /restart}
