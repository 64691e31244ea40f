"""Write a policy whose thresholds hold a false-alarm rate on your own benign traffic."""

from argparse import ArgumentParser, Namespace
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from msgspec.structs import replace

from residual_guard.bundle import Bundle
from residual_guard.cli.options import add_labelled_options, score_files
from residual_guard.cli.terminal import EXIT_OK
from residual_guard.detectors.injection.detector import InjectionDetector
from residual_guard.errors import GuardError
from residual_guard.policy import load_policy
from residual_guard.roles import PROBE_ROLES, ProbeRole

if TYPE_CHECKING:
    from residual_guard.training.evaluation.scoring import ScoredExample
from residual_guard.settings import dump_yaml


def add_arguments(parser: ArgumentParser) -> None:
    add_labelled_options(parser)
    parser.add_argument("--false-alarm-rate", "--rate", type=share, default=0.005, help="0.01 or 1%% (default: 0.5%%)")
    parser.add_argument("--output", "-o", type=Path, default=Path("policy.yaml"), help="default: %(default)s")
    parser.add_argument("--force", action="store_true", help="replace the output if it exists")


def share(text: str) -> float:
    value = float(text.removesuffix("%")) / (100 if text.endswith("%") else 1)
    if not 0 < value < 1:
        raise ValueError(text)
    return value


def run(options: Namespace) -> int:
    from residual_guard.files import check_destination, replace_file
    from residual_guard.training.evaluation.calibration import calibrate

    if options.output.exists() and not options.force:
        raise GuardError(f"{options.output} exists. Give another --output, or --force to replace it.")
    check_destination(options.output.parent)
    given, notes = load_policy(options.policy), []
    if given.bundle_hash not in (None, Bundle.load(options.bundle).hash):
        given = replace(given, thresholds=replace(given.thresholds, injection={}, kinds={}), bundle_hash=None)
        notes.append("The policy's injection thresholds were for another bundle, so only its other settings are kept")
    plain = replace(given, thresholds=replace(given.thresholds, kinds={}))
    guard, scored = score_files(options, default_label=0, policy=plain)
    current = guard.detector(InjectionDetector).thresholds
    if lowered := _lower_thresholds(scored, current, options.false_alarm_rate):
        # The cheap stages move down with the threshold, and then pass on more text, so it is scored again.
        plain = replace(plain, thresholds=replace(plain.thresholds, injection=current | lowered))
        _, scored = score_files(options, default_label=0, policy=plain)
    kinds = dict(given.thresholds.kinds)
    thresholds = dict(given.thresholds.injection)
    for role in PROBE_ROLES:
        of_role = [item for item in scored if item.example.role == role]
        if not of_role:
            notes.append(f"{role}: no texts, so its threshold stays {current[role]:.4g}")
            continue
        try:
            result = calibrate(_benign_scores(scored, role), options.false_alarm_rate)
        except GuardError as error:
            raise GuardError(f"Can't calibrate the {role} role. {error}") from error
        thresholds[role] = result.threshold
        notes.append(
            f"{role}: threshold {result.threshold:.4g} (was {current[role]:.4g}); {result.alarms} of "
            f"{result.texts} distinct benign texts flagged; false alarms at most {result.bound:.2%} at 95% confidence"
        )
        if lower := [kind for kind, value in kinds.get(role, {}).items() if value < result.threshold]:
            kinds[role] = {kind: value for kind, value in kinds[role].items() if kind not in lower}
            notes.append(f"{role}: dropped the lower thresholds for {', '.join(lower)}, which would break that bound")
        if injections := [item.score > result.threshold for item in of_role if item.example.label]:
            notes.append(f"{role}: catches {sum(injections)} of the {len(injections)} rows labelled as injections")
    every_threshold = replace(given.thresholds, injection=thresholds, kinds=kinds)
    policy = replace(given, thresholds=every_threshold, bundle_hash=guard.bundle.hash)
    replace_file(options.output, ("".join(f"# {note}\n" for note in notes) + dump_yaml(policy)).encode())
    print(*notes, f"Wrote {options.output}", sep="\n")
    return EXIT_OK


def _lower_thresholds(
    scored: Sequence["ScoredExample"], current: Mapping[ProbeRole, float], rate: float
) -> dict[ProbeRole, float]:
    from residual_guard.training.evaluation.calibration import calibrate

    thresholds = dict(current)
    for role in PROBE_ROLES:
        with suppress(GuardError):  # `run` reports it
            thresholds[role] = calibrate(_benign_scores(scored, role), rate).threshold
    return {role: threshold for role, threshold in thresholds.items() if threshold < current[role]}


def _benign_scores(scored: Sequence["ScoredExample"], role: ProbeRole) -> list[float]:
    """One for each distinct text."""
    benign = (item for item in scored if item.example.role == role and not item.example.label)
    return list({item.example.text: item.score for item in benign}.values())
