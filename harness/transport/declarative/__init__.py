"""Carries out the `operations` of an adapter file, over HTTP or MCP."""
