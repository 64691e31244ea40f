"""A proxy between an MCP client and a stdio server."""
