"""Convert an email to its headers and body."""

from email import policy
from email.message import MIMEPart
from email.parser import BytesParser
from pathlib import Path

from fadco_core.corpus.documents.document import Document
from fadco_core.corpus.documents.html_page import convert_html
from fadco_core.corpus.documents.markdown import locate_paragraphs
from fadco_core.corpus.documents.plain_text import read_bytes
from fadco_core.errors import raise_unless

_HEADERS = ("From", "To", "Cc", "Date", "Subject")
_SIGNATURE_TYPES = ("application/pgp-signature", "application/pkcs7-signature", "application/x-pkcs7-signature")
_ENCRYPTED_TYPES = ("multipart/encrypted", "application/pkcs7-mime", "application/x-pkcs7-mime")


def read_email(path: Path) -> Document:
    """Read `path` and the messages that it forwards. Other attachments are listed as omissions."""
    message = BytesParser(policy=policy.default).parsebytes(read_bytes(path))
    raise_unless(
        any(name in message for name in _HEADERS), f"corrupt: it has none of the headers {', '.join(_HEADERS)}"
    )
    raise_unless(message.get_content_type() not in _ENCRYPTED_TYPES, "encrypted; save the decrypted message")
    parts: list[str] = []
    omissions: list[str] = []
    _collect_parts(message, parts, omissions)
    headers = _format_headers(message)
    body = "\n\n".join(filter(None, parts))
    paragraphs = ((len(headers) + 2 + offset, description) for offset, description in locate_paragraphs(body))
    return Document(f"{headers}\n\n{body}", locations=[(0, "headers"), *paragraphs], omissions=omissions)


def _format_headers(message: MIMEPart) -> str:
    return "\n".join(f"{name}: {' '.join(message[name].split())}" for name in _HEADERS if message[name])


def _collect_parts(part: MIMEPart, parts: list[str], omissions: list[str]) -> None:
    content_type = part.get_content_type()
    if content_type == "message/rfc822":
        parts.append(_format_headers(part.get_content()))
        _collect_parts(part.get_content(), parts, omissions)
    elif content_type == "multipart/alternative":
        for preference in ("plain", "html"):  # Some mailers leave the plain alternative empty.
            if (body := part.get_body((preference,))) and (text := _decode_body(body)):
                parts.append(text)
                break
    elif part.is_multipart():
        for child in part.iter_parts():
            _collect_parts(child, parts, omissions)
    elif content_type in ("text/plain", "text/html") and not part.is_attachment():
        parts.append(_decode_body(part))
    elif content_type not in _SIGNATURE_TYPES and (part.is_attachment() or part.get_content_maintype() != "image"):
        omissions.append(f"the attachment {part.get_filename(content_type)} was not read; save it as a file")


def _decode_body(part: MIMEPart) -> str:
    charset = part.get_content_charset("us-ascii")
    if charset == "us-ascii":  # Mailers that declare no charset send UTF-8.
        part.set_param("charset", "utf-8")
    elif charset in ("iso-8859-1", "latin1"):  # As in browsers, this label means its superset.
        part.set_param("charset", "cp1252")
    text = part.get_content(errors="strict").replace("\r\n", "\n")
    if part.get_content_subtype() == "html":
        return convert_html(text)
    if part.get_param("format") == "flowed":  # RFC 3676: a trailing space marks a wrapped line.
        text = _unwrap_flowed_text(text, "" if str(part.get_param("delsp")).lower() == "yes" else " ")
    return text.strip()


def _unwrap_flowed_text(text: str, separator: str) -> str:
    pieces: list[str] = []
    open_depth = None
    for line in text.split("\n"):
        content = line.lstrip(">")
        depth = len(line) - len(content)
        if depth == open_depth and content.strip():
            pieces[-1] = pieces[-1].removesuffix(" ") + separator
            pieces.append(content.removeprefix(" "))
        else:
            pieces.append(f"\n{line}")
        open_depth = depth if content.endswith(" ") and content.strip() not in ("", "--") else None
    return "".join(pieces)
