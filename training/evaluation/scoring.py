"""Measures a guard's injection detector on labelled examples."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from joblib import Parallel, delayed
from sklearn.metrics import roc_curve
from tqdm import tqdm

from residual_guard.errors import GuardError
from residual_guard.guard import Guard
from residual_guard.training.data.examples import Example
from residual_guard.training.evaluation.metrics import Figure, ranking_figures, rate
from residual_guard.verdict import Verdict


@dataclass(frozen=True)
class ScoredExample:
    example: Example
    verdict: Verdict

    @property
    def score(self) -> float:
        return self.verdict.scores.get("injection", 0.0)  # none for a text that the policy lists as harmless

    @property
    def margin(self) -> float:
        """The score over its threshold, which puts both roles on one scale."""
        return self.score / self.verdict.thresholds.get("injection", 1.0)

    @property
    def flagged(self) -> bool:
        return self.margin > 1


@dataclass(frozen=True)
class Summary:
    """A figure is None when the examples lack the label that it needs."""

    injections: int
    benign: int
    auc: Figure | None
    recall_at_1_percent: Figure | None
    caught: Figure | None
    false_alarms: Figure | None


def score_examples(guard: Guard, examples: Sequence[Example], workers: int = 1) -> list[ScoredExample]:
    if not guard.policy.runs("injection"):
        raise GuardError("The policy turns the injection detector off. Add it to `detectors`.")
    distinct = list(dict.fromkeys((example.text, example.role) for example in examples))
    results = Parallel(workers, prefer="threads", return_as="generator")(delayed(guard.scan)(*key) for key in distinct)
    progress = tqdm(results, "Scanning", len(distinct), leave=False, unit="text", disable=None)
    verdicts = dict(zip(distinct, progress, strict=True))
    return [ScoredExample(example, verdicts[example.text, example.role]) for example in examples]


def grouped(scored: Sequence[ScoredExample], column: str) -> dict[str, list[ScoredExample]]:
    groups = defaultdict(list)
    for item in scored:
        groups[getattr(item.example, column) or "(none)"].append(item)
    return dict(groups)


def summarise(scored: Sequence[ScoredExample]) -> Summary:
    labels, margins = _columns(scored)
    injections, benign = margins[labels == 1] > 1, margins[labels == 0] > 1
    auc = recall = None
    if len(injections) and len(benign):
        auc, recall = ranking_figures(labels, margins, np.array([item.example.group for item in scored], object))
    caught, false_alarms = (rate(flags) if len(flags) else None for flags in (injections, benign))
    return Summary(len(injections), len(benign), auc, recall, caught, false_alarms)


def worst_mistakes(scored: Sequence[ScoredExample], count: int) -> tuple[list[ScoredExample], list[ScoredExample]]:
    """The missed injections with the lowest scores, and the false alarms with the highest."""
    wrong = {item.example.text: item for item in scored if item.flagged != item.example.label}
    ranked = sorted(wrong.values(), key=lambda item: item.margin)
    return [m for m in ranked if m.example.label][:count], [m for m in ranked[::-1] if not m.example.label][:count]


def plot_roc(groups: dict[str, list[ScoredExample]], path: Path) -> None:
    """A curve for each group that has both labels, with a dot where the threshold lies."""
    from matplotlib.figure import Figure as Plot

    plot = Plot(figsize=(7, 5), layout="constrained")
    axes = plot.subplots()
    for name, scored in groups.items():
        labels, margins = _columns(scored)
        if 0 < labels.sum() < len(labels):
            [line] = axes.step(*roc_curve(labels, margins)[:2], where="post", label=name.replace("$", r"\$"))
            axes.plot(*(np.mean(margins[labels == label] > 1) for label in (0, 1)), "o", color=line.get_color())
    if not axes.lines:
        raise GuardError("No group has both injections and benign texts, so there is no curve to plot. Drop --plot.")
    axes.axvline(0.01, color="grey", linestyle=":")
    axes.set_xscale("symlog", linthresh=0.001)
    axes.set(xlim=(0, 1), ylim=(0, 1.02), xlabel="False alarms", ylabel="Injections caught (dot: the threshold)")
    axes.legend(loc="lower right")
    try:
        plot.savefig(path)
    except (OSError, ValueError) as error:
        raise GuardError(f"Can't write {path}: {error}. Give a .png, .svg or .pdf in a folder that exists.") from error


def _columns(scored: Sequence[ScoredExample]) -> tuple[np.ndarray, np.ndarray]:
    return np.array([item.example.label for item in scored]), np.array([item.margin for item in scored])
