"""One reader for each format. They trust nothing, and run only in the process that `confined` starts."""

import re
import unicodedata
from collections.abc import Callable
from datetime import UTC
from pathlib import Path

from erstwhile.domain.checks import MAX_SOURCE_TEXT_LENGTH
from erstwhile.domain.errors import ErrorCode, Refusal, quoted
from erstwhile.extraction.files.document import Document, unreadable
from erstwhile.extraction.files.markup import read_html

_MAX_TITLE = 300
_COMPOUND_FILE = b"\xd0\xcf\x11\xe0"
# A terminal's colour codes, and control characters.
_NOT_TEXT = re.compile("\x1b\\[[0-9;]*m|[\x00-\x08\x0e-\x1f\x7f\ud800-\udfff\ufeff\ufffe\uffff]")
_ADVICE = "Save it as UTF-8, or name its encoding with --encoding, such as cp1250, cp1251 or shift_jis."


def read_file(path: Path, format: str, encoding: str | None = None) -> Document:
    if not path.stat().st_size:
        raise unreadable("The file is empty.")
    try:
        document = _READERS[format](path, encoding)
    except (Refusal, MemoryError):
        raise
    except Exception as error:  # What a library raises over a damaged file is not part of its interface.
        raise unreadable(f"The file is damaged, or is not {format}: {quoted(str(error), 120)}.") from None
    if not (text := _tidied(document.text)):
        raise unreadable("The file holds no text.")
    _check_length(len(text))
    return document._replace(text=text, title=" ".join(_tidied(document.title or "").split())[:_MAX_TITLE] or None)


def _tidied(text: str) -> str:
    """The same text, whichever system saved it."""
    lines = unicodedata.normalize("NFC", _NOT_TEXT.sub("", text)).splitlines()
    return re.sub(r"\n{3,}", "\n\n", "\n".join(map(str.rstrip, lines))).strip()


def _check_length(length: int) -> None:
    if length > MAX_SOURCE_TEXT_LENGTH:
        message = f"The text has more than {MAX_SOURCE_TEXT_LENGTH:,} characters, the limit of a source. Split it."
        raise Refusal(ErrorCode.TOO_LARGE, message)


def _pdf(path: Path, _: str | None) -> Document:
    import pypdfium2  # type: ignore[import-untyped]

    try:
        pdf = pypdfium2.PdfDocument(path)
    except pypdfium2.PdfiumError as error:
        if error.err_code in (pypdfium2.raw.FPDF_ERR_PASSWORD, pypdfium2.raw.FPDF_ERR_SECURITY):
            raise unreadable("The PDF is protected by a password. Save a copy without one.") from None
        raise
    pages, length = [], 0
    for page in pdf:
        # PDFium joins a word that a line's end divided, and marks the place.
        pages.append(page.get_textpage().get_text_range().replace("\ufffe", "\u00ad"))
        page.close()
        _check_length(length := length + len(pages[-1]))
    blank = [str(number) for number, text in enumerate(pages, 1) if not text.strip()]
    if len(blank) == len(pages):
        raise unreadable("The PDF has no text, as a scan has none. Run it through OCR first.")
    notes = [f"Pages with no text, as a scan has none: {_listed(blank)}."] if blank else []
    return Document("\n\n".join(pages), pdf.get_metadata_value("Title"), notes=notes)


def _docx(path: Path, _: str | None) -> Document:
    import mammoth  # type: ignore[import-untyped]

    with path.open("rb") as file:
        if file.read(len(_COMPOUND_FILE)) == _COMPOUND_FILE:
            raise unreadable("The file is protected by a password, or is an old .doc. Save it as a plain .docx.")
        file.seek(0)
        converted = mammoth.convert_to_html(file, style_map="p.Title => h1:fresh", convert_image=lambda _: [])
    return read_html(converted.value)


def _html(path: Path, encoding: str | None) -> Document:
    from charset_normalizer.utils import any_specified_encoding

    data = path.read_bytes()
    source = _decoded(data, encoding, declared=any_specified_encoding(data))
    return read_html(source.text)._replace(notes=source.notes)


def _text(path: Path, encoding: str | None) -> Document:
    return _decoded(path.read_bytes(), encoding)


def _markdown(path: Path, encoding: str | None) -> Document:
    document = _text(path, encoding)
    heading = re.search(r"^# +([^\r\n]+)", _tidied(document.text[:2000]), re.MULTILINE)
    return document._replace(title=heading[1] if heading else None)


def _email(path: Path, encoding: str | None) -> Document:
    from email import message_from_bytes, policy

    message = message_from_bytes(path.read_bytes().removeprefix(b"\xef\xbb\xbf").lstrip(), policy=policy.default)
    # Who wrote to whom is what "I" and "you" mean.
    heading = [f"{name}: {message[name]}" for name in ("From", "To", "Cc", "Subject") if message[name]]
    if not heading and "Date" not in message:
        raise unreadable("The file is not an email: it starts with no From, To, Subject or Date.")
    if message.get_content_type() in ("multipart/encrypted", "application/pkcs7-mime"):
        raise unreadable("The email is encrypted. Save a decrypted copy.")
    body = Document("")
    if part := message.get_body(("plain", "html")):
        content = part.get_payload(decode=True)
        assert isinstance(content, bytes)
        body = _decoded(content, encoding, declared=part.get_content_charset())
        if part.get_content_subtype() == "html":
            body = body._replace(text=read_html(body.text).text)
    notes = list(body.notes)
    if attached := [quoted(name) for each in message.walk() if (name := each.get_filename())]:
        notes.append(f"Attachments are not read: {_listed(attached)}.")
    if not (sent := getattr(message["Date"], "datetime", None)):
        notes.append("The email has no Date that can be read.")
    occurred_at = round(sent.replace(tzinfo=sent.tzinfo or UTC).timestamp() * 1000) if sent else None
    return Document("\n".join([*heading, "", body.text]), message["Subject"], occurred_at, notes)


def _decoded(data: bytes, encoding: str | None, declared: str | None = None) -> Document:
    """`encoding` is the user's word. `declared` is the file's own, which an editor may have made untrue."""
    from charset_normalizer import from_bytes

    named = encoding or (declared if declared and "2022" in declared else "utf-8")
    try:
        if encoding or b"\x00" not in data:
            return Document(data.decode(named))
    except (UnicodeError, LookupError):
        if encoding:
            raise unreadable(f"The file is not text in the encoding {quoted(encoding)}.") from None
    wide = ["utf_16", "utf_16_le", "utf_16_be", "utf_32"]
    among = wide if b"\x00" in data else [*wide[:1], _WESTERN.get(declared, declared) or "cp1252"]
    if (match := from_bytes(data, cp_isolation=among, threshold=0.35).best()) is None:
        why = ": it holds zero bytes" if among is wide else ""
        raise unreadable(f"The file is not text in UTF-8, UTF-16 or Windows-1252{why}. {_ADVICE}")
    text = str(match)
    word = match.encoding == "cp1252" and re.search(r"\w{0,20}[^\x00-\x7f]\w{0,20}", text)
    return Document(text, notes=[f"Read as Windows-1252. If {quoted(word[0])} is garbled: {_ADVICE}"] if word else [])


def _listed(items: list[str]) -> str:
    return ", ".join(items[:10]) + (f" and {len(items) - 10:,} more" if len(items) > 10 else "")


# Labels that browsers and mail programs read as Windows-1252, once the bytes have proved not to be UTF-8.
_WESTERN: dict[str | None, str] = dict.fromkeys(
    ("utf_8", "utf-8", "ascii", "us-ascii", "latin_1", "iso-8859-1"), "cp1252"
)
_READERS: dict[str, Callable[[Path, str | None], Document]] = {
    "PDF": _pdf,
    "DOCX": _docx,
    "HTML": _html,
    "Markdown": _markdown,
    "text": _text,
    "email": _email,
}
