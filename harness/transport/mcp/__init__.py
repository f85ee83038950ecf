"""Calls the tools of an MCP server."""
