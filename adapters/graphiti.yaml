# The Graphiti library, in the harness's own process.
type: python
target: graphiti_library.py:GraphitiLibrary
needs:
  pip: [graphiti-core]
  env: [OPENAI_API_KEY]  # Graphiti's default model and embedder read it
supports: [event-time, as-of, extraction, messages]
timeout: 5m  # a write is several calls to a model
options:
  client: ${GRAPHITI_CLIENT}  # package.module:name of your Graphiti object, or of a function that returns it
