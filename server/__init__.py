"""Serves a guard over HTTP."""

from residual_guard.server.access import ApiKeys
from residual_guard.server.app import create_app
from residual_guard.server.hosts import AllowedHosts
from residual_guard.server.limits import Limits
from residual_guard.server.service import Service

__all__ = ["AllowedHosts", "ApiKeys", "Limits", "Service", "create_app"]
