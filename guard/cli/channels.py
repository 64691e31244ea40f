"""Train the hidden-token detector, learn a channel's decoder, or hide and read a payload with a model."""

import json
from argparse import ArgumentParser, Namespace
from pathlib import Path
from typing import TYPE_CHECKING

from residual_guard.bundle import Bundle
from residual_guard.cli.terminal import EXIT_OK, escape
from residual_guard.errors import GuardError
from residual_guard.guard import Guard

if TYPE_CHECKING:
    from residual_guard.detectors.hidden_tokens.channels import Channel
    from residual_guard.training.hidden_tokens.text_generator import TextGenerator

_DEVICE_HELP = "a torch device (default: cuda if there is one, else cpu)"
_BUNDLE_HELP = "the folder, or the shipped bundle, to write to"


def add_arguments(parser: ArgumentParser) -> None:
    actions = parser.add_subparsers(dest="action", required=True)

    train = actions.add_parser("train", help="give a bundle its hidden-token detector")
    train.add_argument("--bundle", required=True, help=_BUNDLE_HELP)
    train.add_argument("--texts", type=int, help="how many the bundle's own model writes (default: 1728)")
    train.add_argument("--writer", nargs="+", action="extend", default=[], metavar="MODEL", help="more models to write")
    train.add_argument("--recipe", type=Path, help="a YAML list of writers, in place of --texts and --writer")
    train.add_argument("--data", nargs="+", action="extend", default=[], type=Path, help="honest text, tables or .txt")
    train.add_argument("--device", help=_DEVICE_HELP)

    learn = actions.add_parser("learn", help="fit a decoder to examples of a channel, and add it to a bundle")
    learn.add_argument("pairs", type=Path, help="a CSV or JSONL table with the columns `text` and `bits`")
    learn.add_argument("--name", required=True, help="findings call the channel learned:NAME")
    learn.add_argument("--bundle", required=True, help=_BUNDLE_HELP)
    learn.add_argument("--bits-per-token", type=int, choices=range(1, 5), default=1, help="in a token that carries any")

    encode = actions.add_parser("encode", help="hide a payload, to try a guard with; prints JSON with `text` and `ids`")
    encode.add_argument("payload")
    decode = actions.add_parser("decode", help="read a payload exactly, given the model and the prompt")
    carrier = decode.add_mutually_exclusive_group(required=True)
    carrier.add_argument("text", nargs="?", help="it is tokenised afresh, which can change the ids")
    carrier.add_argument("--ids", nargs="+", type=int, help="the tokens as they were generated")
    for action in (encode, decode):
        action.add_argument("--model", required=True, help="a hub id or a folder")
        action.add_argument("--channel", required=True, help="such as parity, bins-3, rank-2 or huffman-4")
        prompt = action.add_mutually_exclusive_group(required=True)
        prompt.add_argument("--question", help="the model answers it, through its chat template")
        prompt.add_argument("--context", help="the model continues it")
        action.add_argument("--device", help=_DEVICE_HELP)


def run(options: Namespace) -> int:
    print({"train": _train, "learn": _learn, "encode": _encode, "decode": _decode}[options.action](options))
    return EXIT_OK


def _train(options: Namespace) -> str:
    from residual_guard.training.hidden_tokens.pipeline import train_detector
    from residual_guard.training.hidden_tokens.recipe import DEFAULT_TEXTS, DetectorRecipe

    if options.recipe and (options.texts is not None or options.writer):
        raise GuardError("A recipe names its own writers and sizes. Give --recipe, or --texts and --writer.")
    bundle, texts = Bundle.load(options.bundle), DEFAULT_TEXTS if options.texts is None else options.texts
    model = bundle.manifest.model
    if options.recipe:
        recipe = DetectorRecipe.load(options.recipe)
    else:
        recipe = DetectorRecipe.of_size(texts, model.id, model.revision, options.writer)
    report = train_detector(bundle, recipe, options.data, options.device).manifest.training
    return (
        f"On texts kept out of fitting: {report['recall_at_1_percent']:.1%} recall at 1% false alarms. The default "
        f"threshold catches {report['caught']:.1%}, with {report['false_alarms']:.2%} false alarms.\n"
        f"Wrote {bundle.folder}"
    )


def _learn(options: Namespace) -> str:
    from residual_guard.training.hidden_tokens.fit_decoder import learn_decoder, load_pairs

    guard = Guard.load(options.bundle, lazy=True)
    metadata = learn_decoder(guard, options.name, load_pairs(options.pairs), options.bits_per_token)
    return (
        f"learned:{options.name} reads layer {metadata.layer}, and got {metadata.accuracy:.1%} of the bits in pairs "
        f"kept out of fitting.\nWrote {guard.bundle.folder}"
    )


def _encode(options: Namespace) -> str:
    from residual_guard.training.hidden_tokens.codec import embed_payload

    generator, channel, prompt = _prepare(options)
    ids = embed_payload(generator, channel, prompt, options.payload.encode(errors="surrogateescape"))
    return json.dumps({"text": generator.decode(ids), "ids": ids})


def _decode(options: Namespace) -> str:
    from residual_guard.training.hidden_tokens.codec import extract_bits, whole_bytes

    generator, channel, prompt = _prepare(options)
    payload = whole_bytes(extract_bits(generator, channel, prompt, options.ids or generator.encode(options.text)))
    return escape(payload.decode(errors="backslashreplace"), longest=4 * len(payload))


def _prepare(options: Namespace) -> tuple["TextGenerator", "Channel", list[int]]:
    from residual_guard.training.hidden_tokens.codec import find_channel
    from residual_guard.training.hidden_tokens.text_generator import TextGenerator
    from residual_guard.training.models import load_model

    generator = TextGenerator(load_model(options.model, device=options.device), fast=False)
    prompt = generator.begin(options.context) if options.question is None else generator.ask(options.question)
    if not 0 < len(prompt) < generator.positions:
        raise GuardError(f"The prompt has {len(prompt)} tokens. Give from 1 to {generator.positions - 1}.")
    return generator, find_channel(generator, options.channel), prompt
