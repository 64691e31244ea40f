"""Serves a guard over HTTP."""

from residual_guard.server.access import AllowedHosts, ApiKeys
from residual_guard.server.app import create_app
from residual_guard.server.limits import Limits
from residual_guard.server.service import Service

__all__ = ["AllowedHosts", "ApiKeys", "Limits", "Service", "create_app"]
