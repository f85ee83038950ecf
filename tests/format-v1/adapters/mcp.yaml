version: 1
type: mcp
command: [memory-server, "{{namespace}}"]
env: {STORE: "{{tempDir}}/notes"}
processPerNamespace: true
operations:
  write: {tool: remember, arguments: {text: "{{text}}"}}
  probe:
    tool: recall
    arguments: {query: "{{prompt}}"}
    read:
      answer: answer
      hits: hits
      order: order
      entity: entity
      outcome: outcome
      citations: citations
      route: route
      tokens: tokens
      providerFailures: failures
      deduplicated: merged
      trace: trace
