type: http
url: http://127.0.0.1:8000
secondLook: 5s
operations:
  write:
    request: POST /users/{{namespace}}/facts
    json: {text: "{{text}}"}
    save: {remoteId: id}
  update:
    request: PUT /users/{{namespace}}/facts/{{remoteId}}
    json: {text: "{{text}}"}
  delete:
    request: DELETE /users/{{namespace}}/facts/{{remoteId}}
  probe:
    - request: POST /users/{{namespace}}/search
      json: {query: "{{prompt}}", limit: "{{limit}}"}
      read: {hits: results, hit: {id: id, text: text}}
    - request: POST /users/{{namespace}}/chat
      json: {message: "{{prompt}}"}
      read: {answer: reply}
  list:
    request: GET /users/{{namespace}}/facts
    query: {limit: "{{limit}}"}
    read: {hits: facts, hit: {id: id, text: text}}
  cleanup:
    request: DELETE /users/{{namespace}}
