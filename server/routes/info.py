"""The routes that only report: health, metrics, the bundle and its features."""

from importlib.metadata import version
from typing import Any, TypedDict

from litestar import get
from litestar.connection import ASGIConnection
from litestar.handlers import HTTPRouteHandler

from residual_guard.bundle import Manifest
from residual_guard.detectors.injection.detector import InjectionDetector
from residual_guard.features import Entry, load_vocabulary
from residual_guard.roles import ProbeRole
from residual_guard.server.errors import ApiError
from residual_guard.server.service import Service


class BundleInfo(TypedDict):
    """`injection_thresholds` are the ones in force, after the policy. `injection_windows` are in tokens."""

    name: str
    hash: str
    digest: str
    version: str
    mode: str
    detectors: list[str]
    injection_thresholds: dict[ProbeRole, float]
    injection_windows: dict[ProbeRole, int]
    max_characters: int
    manifest: Manifest


class FeatureList(TypedDict):
    features: list[Entry]


def info_handlers(service: Service) -> list[HTTPRouteHandler]:
    vocabulary, release = load_vocabulary(service.guard.bundle.folder), version("residual-guard")

    async def check_key(connection: ASGIConnection, _: Any) -> None:
        service.keys.check(connection.headers)

    @get("/healthz", summary="The process is alive")
    async def health() -> dict[str, str]:
        return {"status": "alive"}

    @get("/readyz", summary="The self-test has passed, and there is room for a request", errors=["not_ready"])
    async def ready() -> dict[str, str]:
        service.check_ready()
        return {"status": "ready"}

    @get("/metrics", summary="Prometheus metrics", guards=[check_key], media_type="text/plain; version=0.0.4")
    async def metrics() -> bytes:
        return service.metrics.render()

    @get("/v1/bundle", summary="The bundle, and the settings in force", guards=[check_key])
    async def bundle() -> BundleInfo:
        guard = service.guard
        injection = guard.detector(InjectionDetector)
        return {  # never the whole policy, which may hold secrets
            "name": guard.bundle.manifest.name,
            "hash": guard.bundle.hash,
            "digest": guard.bundle.digest,
            "version": release,
            "mode": guard.policy.mode,
            "detectors": [detector.name for detector in guard.pipeline.detectors],
            "injection_thresholds": injection.thresholds,
            "injection_windows": {role: probe.pooling for role, probe in injection.probes.items()},
            "max_characters": guard.policy.max_characters,
            "manifest": guard.bundle.manifest,
        }

    @get("/v1/features", summary="The feature vocabulary", guards=[check_key])
    async def features() -> FeatureList:
        return {"features": list(vocabulary.values())}

    @get("/v1/features/{feature_id:int}", summary="One feature", guards=[check_key], errors=["not_found"])
    async def feature(feature_id: int) -> Entry:
        if feature_id not in vocabulary:
            raise ApiError("not_found", "The vocabulary has no feature with this id. /v1/features lists them.")
        return vocabulary[feature_id]

    return [health, ready, metrics, bundle, features, feature]
