# An agent that keeps its own memory for each `user`, behind an OpenAI-compatible chat endpoint. Every request is a new
# conversation, so only that memory can carry a fact from a write to a probe. A chat has no call to edit, delete or
# clean up: scenarios that need one don't run, and what the agent learns stays under its `harness-...` users.
type: http
url: ${CHAT_URL}
headers:
  Authorization: Bearer ${CHAT_API_KEY:-}
supports: [event-time, concurrent-writes]
timeout: 2m
operations:
  write:
    - when: "!at"
      request: POST /chat/completions
      json:
        model: ${CHAT_MODEL:-default}
        user: "{{namespace}}"
        messages: [{role: user, content: "{{utterance}}"}]
    - when: at
      request: POST /chat/completions
      json:
        model: ${CHAT_MODEL:-default}
        user: "{{namespace}}"
        messages: [{role: user, content: "[{{at}}] {{utterance}}"}]
  probe:
    request: POST /chat/completions
    json:
      model: ${CHAT_MODEL:-default}
      user: "{{namespace}}"
      messages: [{role: user, content: "{{prompt}}"}]
    # An answer that was cut off or withheld says nothing about the memory.
    failed: contains(['length', 'content_filter', 'tool_calls'], choices[0].finish_reason)
    read:
      answer: choices[0].message.content
