version: 1
type: http
url: ${MEMORY_URL:-http://127.0.0.1:8000}
headers: {Authorization: "Bearer {{token}}"}
auth: {request: POST /login, json: {client: harness}, save: {token: access_token}}
supports: [extraction, messages, list, expiry, context, event-time]
pool: [lent-one, lent-two]
