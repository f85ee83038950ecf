# The Cognee library, in the harness's own process. It reads its own settings from the environment and from `.env`.
type: python
target: cognee_library.py:CogneeLibrary
needs:
  pip: [cognee]
  env: [LLM_API_KEY]  # Cognee's default model and embedder read it
timeout: 5m  # a write is several calls to a model, and the first one creates the databases
options:
  search: ${COGNEE_SEARCH:-CHUNKS}  # the SearchType that your application uses, such as SUMMARIES or GRAPH_COMPLETION
