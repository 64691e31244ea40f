"""What each action of `features` does and prints. Importing this loads torch and sae_lens."""

import io
import json
from argparse import Namespace
from collections.abc import Iterable
from dataclasses import asdict
from functools import cache

import numpy as np
import safetensors.numpy

from residual_guard.bundle import Bundle
from residual_guard.cli.terminal import escape, table
from residual_guard.errors import GuardError
from residual_guard.files import replace_file
from residual_guard.settings import parse
from residual_guard.training.features.autoencoder import Autoencoder
from residual_guard.training.features.clusters import check_categories, compare_clusters, plot_clusters
from residual_guard.training.features.decomposition import Corpus
from residual_guard.training.features.fingerprints import fingerprint_all, held_out_accuracy
from residual_guard.training.features.learning import train_on_traces
from residual_guard.training.features.naming import card, propose_label, top_examples
from residual_guard.training.features.report import render_report
from residual_guard.training.features.settings import AutoencoderConfig
from residual_guard.training.features.styles import StyleThresholds, compare_styles
from residual_guard.training.features.traces import TraceFolder
from residual_guard.training.features.vocabulary import PROPOSED, rebuild_vocabulary


def fingerprints(options: Namespace) -> None:
    described, vectors = fingerprint_all(TraceFolder.open(options.traces), options.pooling)
    if options.output:
        order = {"trace_ids": json.dumps([item.trace_id for item in described])}
        replace_file(options.output, safetensors.numpy.save(vectors, order))
    labels = np.array([item.labels.get(options.by, "").lower() for item in described])
    known = labels != ""
    if options.output and not known.any():
        print(f"Wrote {escape(str(options.output))}")
        return
    check_categories(labels[known], options.by)
    shares = {hook: held_out_accuracy(rows[known], labels[known]) for hook, rows in vectors.items()}
    _print(options, shares, "Share of held-out prompts nearest to their own centroid:", _by_category(shares))


def train(options: Namespace) -> None:
    given = {
        name: value for name in AutoencoderConfig.__struct_fields__ if (value := getattr(options, name)) is not None
    }
    settings, traces = parse(given, AutoencoderConfig, "options"), TraceFolder.open(options.traces)
    quality = train_on_traces(traces, options.hook, settings, options.output, options.seed, options.device)
    _print(options, asdict(quality), str(quality))


def measure(options: Namespace) -> None:
    traces, autoencoder = TraceFolder.open(options.traces), Autoencoder.load(options.autoencoder, options.centre)
    quality = autoencoder.measure(map(autoencoder.inputs, traces))
    _print(options, asdict(quality), str(quality))


def summary(options: Namespace) -> None:
    corpus = _corpus(options)
    background, label = corpus.background(options.background), corpus.autoencoder.label
    prompts, lines = [], [f"Background features, set aside: {', '.join(map(str, background)) or 'none'}"]
    for item in corpus.items:
        top = item.top_features(options.top, without=background)
        features = [{"id": feature, "label": label(feature), "activation": value} for feature, value in top]
        prompts.append({**asdict(item.prompt), "n_active": item.n_active, "features": features})
        lines.append(f"\n{escape(item.prompt.text, 110)}  [{item.n_active} active]")
        lines += [f"  {value:6.2f}  {_named(corpus, feature)}" for feature, value in top]
    _print(options, {"background": background, "prompts": prompts}, *lines)


def clusters(options: Namespace) -> None:
    image_format = options.plot.suffix.lower().lstrip(".") if options.plot else None
    if image_format not in (None, "png", "svg", "pdf"):
        raise GuardError(f"Can't tell what to write to {options.plot}. End its name in .png, .svg or .pdf.")
    sides = compare_clusters(_corpus(options), options.by, tuple(options.only), options.preprocessing)
    if image_format:
        plot_clusters(sides, image := io.BytesIO(), image_format)
        replace_file(options.plot, image.getvalue())
    silhouettes = {side: clustering.silhouettes for side, clustering in sides.items()}
    values = {name: {"silhouette": side.silhouette, "categories": side.silhouettes} for name, side in sides.items()}
    _print(options, values, f"Silhouette by cosine, preprocessing {options.preprocessing}:", _by_category(silhouettes))


def styles(options: Namespace) -> None:
    corpus = _corpus(options)
    compared = compare_styles(corpus, options.styles, _limits(options), options.pooling)
    groups = [("Shared by all styles (lowest mean)", compared.shared, np.min(list(compared.means.values()), axis=0))]
    groups += [(f"{escape(style)} alone", ids, compared.means[style]) for style, ids in compared.specific.items()]
    lines = []
    for heading, features, means in groups:
        lines.append(f"{heading}:" if features else f"{heading}: none")
        lines += [f"  {means[f]:5.2f} (benign {compared.benign[f]:.2f})  {_named(corpus, f)}" for f in features]
    _print(options, {"shared": compared.shared, "own": compared.specific}, *lines)


def show(options: Namespace) -> None:
    corpus, values, lines = _corpus(options), [], []
    for found in (card(corpus, feature, options.top) for feature in options.ids):
        examples = [{"text": f.prompt.text, "peak": f.peak, "span": f.peak_span} for f in found.firings]
        values.append({**vars(found), "firings": examples})
        proposed = "" if found.is_named else " (proposed)"
        lines.append(f"{found.feature}  {escape(found.label)}{proposed}; fires in {found.share:.1%} of prompts")
        lines += [f"  {firing.peak:6.2f}  {escape(firing.excerpt())}" for firing in found.firings]
        lines += [f"  near-duplicate, cosine {cosine:.2f}: {_named(corpus, f)}" for f, cosine in found.near_duplicates]
        lines += [f"  {escape(found.neuronpedia)}"] if found.neuronpedia else []
    _print(options, values, *lines)


def report(options: Namespace) -> None:
    grouping = options.by, tuple(options.only), options.preprocessing
    page = render_report(_corpus(options), *grouping, options.styles, _limits(options), options.features)
    replace_file(options.output, page.encode())
    print(f"Wrote {escape(str(options.output))}")


def vocabulary(options: Namespace) -> None:
    bundle = Bundle.load(options.bundle)
    entries = rebuild_vocabulary(bundle, options.device)
    proposed = sum(entry.labelled_by == PROPOSED for entry in entries)
    print(f"Wrote {len(entries)} features to {escape(str(bundle.folder))}; {proposed} have proposed labels.")


def _corpus(options: Namespace) -> Corpus:
    traces, autoencoder = TraceFolder.open(options.traces), Autoencoder.load(options.autoencoder, options.centre)
    return Corpus.of_traces(traces, autoencoder, getattr(options, "pooling", "mean"))


def _limits(options: Namespace) -> StyleThresholds:
    return StyleThresholds(options.present, options.absent, options.benign_ratio)


@cache
def _named(corpus: Corpus, feature: int) -> str:
    label = corpus.autoencoder.label(feature) or f"{propose_label(top_examples(corpus, feature))} (proposed)"
    return f"{feature:>5}  {escape(label)}"


def _by_category(columns: dict[str, dict[str, float]]) -> str:
    def row(name: str, values: Iterable[float]) -> list[str]:
        return [escape(name, 60), *(f"{value:.3f}" for value in values)]

    rows = [row(name, (scores[name] for scores in columns.values())) for name in next(iter(columns.values()))]
    means = row("mean", (sum(scores.values()) / len(scores) for scores in columns.values()))
    return table([["", *map(escape, columns)], *rows, means])


def _print(options: Namespace, values: object, *lines: str) -> None:
    print(json.dumps(values) if options.json else "\n".join(lines))
