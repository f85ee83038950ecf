"""Python adapters import the protocol's types from here, so this module has to keep these names."""

from harness.core.protocol import FEATURES, OPS, OPTIONAL_OPS, Feature, Hit, Op, Reply, Request

__all__ = ["FEATURES", "OPS", "OPTIONAL_OPS", "Feature", "Hit", "Op", "Reply", "Request"]
