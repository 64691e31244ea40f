"""The built-in detectors, in the order of their findings."""

from collections.abc import Callable

from residual_guard.detectors.base import Detector, Resources
from residual_guard.detectors.exfiltration.detector import ExfiltrationDetector
from residual_guard.detectors.hidden_characters.detector import HiddenCharacterDetector
from residual_guard.detectors.hidden_tokens.detector import HiddenTokenDetector
from residual_guard.detectors.hijacked_action.detector import HijackedActionDetector
from residual_guard.detectors.injection.detector import InjectionDetector

BUILT_IN: tuple[Callable[[Resources], Detector], ...] = (
    InjectionDetector,
    HiddenCharacterDetector,
    HiddenTokenDetector,
    ExfiltrationDetector,
    lambda resources: HijackedActionDetector(resources, InjectionDetector),
)
