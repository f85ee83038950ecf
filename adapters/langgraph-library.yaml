# A LangGraph store object, in the harness's own process. It must have an index that covers `text`.
type: python
target: langgraph_library.py:LangGraphLibrary
supports: [concurrent-writes]
concurrency: 8  # a graph's nodes share their store between threads too
options:
  store: ${LANGGRAPH_STORE}  # package.module:name of your store, or of a function that returns it
