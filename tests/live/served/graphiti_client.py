"""A Graphiti object over an embedded graph, with the model and the embedder that the environment names."""

import os

import kuzu
from graphiti_core import Graphiti
from graphiti_core.cross_encoder import OpenAIRerankerClient
from graphiti_core.driver.kuzu_driver import KuzuDriver
from graphiti_core.embedder import OpenAIEmbedder, OpenAIEmbedderConfig
from graphiti_core.graph_queries import get_fulltext_indices
from graphiti_core.llm_client import LLMConfig
from graphiti_core.llm_client.openai_generic_client import OpenAIGenericClient
from graphiti_core.search.search_config_recipes import EDGE_HYBRID_SEARCH_RRF

# Graphiti's floor of 0.6 drops close matches of our small embedder, and Kuzu's text index does not make up for them.
EDGE_HYBRID_SEARCH_RRF.edge_config.sim_min_score = 0.2


def client():
    # Kuzu is the one graph that needs no server. As Graphiti ships its driver, it lacks this name and these indexes.
    driver = KuzuDriver()
    driver._database = ""
    for statement in get_fulltext_indices(driver.provider):
        kuzu.Connection(driver.db).execute(statement)
    model = LLMConfig(api_key=os.environ["MODEL_KEY"], base_url=os.environ["MODEL_URL"], model=os.environ["MODEL_NAME"])
    embedder = OpenAIEmbedderConfig(api_key="unused", base_url=os.environ["EMBEDDER_URL"], embedding_dim=384)
    return Graphiti(
        graph_driver=driver,
        llm_client=OpenAIGenericClient(model),
        embedder=OpenAIEmbedder(embedder),
        cross_encoder=OpenAIRerankerClient(model),
    )
