"""What LangGraph needs from an application: embeddings, and a store (the library) or a graph (the server)."""

import os

import httpx
from langgraph.graph import START, MessagesState, StateGraph
from langgraph.store.memory import InMemoryStore

client = httpx.Client(base_url=os.environ["EMBEDDER_URL"], timeout=60, trust_env=False)


def embed(texts):
    reply = client.post("embeddings", json={"input": list(texts)}).raise_for_status()
    return [item["embedding"] for item in reply.json()["data"]]


store = InMemoryStore(index={"embed": embed, "dims": 384, "fields": ["text"]})
graph = StateGraph(MessagesState).add_node("idle", lambda state: {}).add_edge(START, "idle").compile()
