"""Parses the XML inside a file, with no entities and no network."""

from collections.abc import Iterator

from lxml import etree

from residual_guard.documents.builder import Builder, Unreadable, is_prose

Element = etree._Element  # noqa: SLF001


def parse_xml(builder: Builder, content: bytes) -> Element:
    builder.allowance.spend(elements=content.count(b"<") - content.count(b"</"))
    root = etree.fromstring(content, etree.XMLParser(resolve_entities=False, no_network=True, load_dtd=False))
    if root.getroottree().docinfo.internalDTD is not None:
        raise Unreadable("its XML declares a document type, which no office program writes")
    return root


def local_name(name: object) -> str:
    """A tag or attribute without its namespace. A comment has no name."""
    return name.rpartition("}")[2] if isinstance(name, str) else ""


def texts(element: Element) -> Iterator[str]:
    """Each text and wordy attribute. The runs of a paragraph are one text."""
    yield from attribute_texts(element)
    if local_name(element.tag) == "p":
        yield "".join(map(str, element.itertext()))
        yield from (text for child in element.iterdescendants() for text in attribute_texts(child))
    elif local_name(element.tag) != "image":  # XMP's thumbnail, in base64
        yield element.text or ""
        for child in element:
            yield from texts(child)
            yield child.tail or ""


def attribute_texts(element: Element) -> Iterator[str]:
    return (text for text in map(str, element.values()) if is_prose(text))
