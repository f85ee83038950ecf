# Zep Cloud. A namespace is a graph, a memory is an episode, and a hit is a fact that Zep extracted.
type: http
url: ${ZEP_URL:-https://api.getzep.com}
headers:
  Authorization: Api-Key ${ZEP_API_KEY}
supports: [event-time, timeline, as-of, concurrent-writes]
timeout: 5m
operations:
  setup:
    request: POST /api/v4/graphs
    json: {name: "{{namespace}}"}
    save: {graph: uuid}
  write: &add
    - request: POST /api/v4/graphs/{{graph}}/episodes
      json: {data: "{{utterance}}", type: text, reference_time: "{{at}}"}
      save: {remoteId: episode.uuid, task: task.uuid}
    - &finished
      request: GET /api/v4/tasks/{{task}}
      until: status == 'succeeded'
      failed: status == 'failed' || status == 'partial'
  # An episode's text cannot be edited. Zep's way to change a fact is a new episode.
  update: *add
  delete:
    - request: DELETE /api/v4/graphs/{{graph}}/episodes/{{remoteId}}
      save: {task: task.uuid}
    - *finished
  probe:
    - when: "!asOf"
      request: POST /api/v4/graphs/{{graph}}/search/edges
      query: {page_size: "{{limit}}"}
      json: {query: "{{prompt}}"}
      idempotent: true
      read:
        # Zep returns the facts that it knows to be over, and marks them.
        hits: items[?!invalid_at]
        hit: &fact {text: fact, at: valid_at}
    - when: asOf
      request: POST /api/v4/graphs/{{graph}}/search/edges
      query: {page_size: "{{limit}}"}
      json:
        query: "{{prompt}}"
        filters:
          date_filters:
            any_of:
              - all_of:
                  - {field: valid_at, operator: lte, value: "{{asOf}}"}
                  - {field: invalid_at, operator: gt, value: "{{asOf}}"}
              - all_of:
                  - {field: valid_at, operator: lte, value: "{{asOf}}"}
                  - {field: invalid_at, operator: is_null}
      idempotent: true
      read: {hits: items, hit: *fact}
  timeline:
    request: POST /api/v4/graphs/{{graph}}/edges/list
    query: {page_size: 100, order_by: valid_at, order: asc}
    json: {}
    idempotent: true
    failed: next_cursor
    read: {hits: items, hit: *fact}
  cleanup:
    request: DELETE /api/v4/graphs/{{graph}}
    accept: [404]
    idempotent: true
