import psutil
import pytest

from erstwhile.domain.errors import Refusal
from erstwhile.domain.quotes import Quotable
from erstwhile.domain.time import parse_instant
from erstwhile.extraction.files.confined import ConfinedReader
from erstwhile.extraction.files.document import format_of
from erstwhile.extraction.files.formats import read_file
from tests.support.documents import docx, email, paragraph, pdf

NOTE = "Zoë Marsh moved to Køge in 2021.\n\nShe earns €52,000 – that’s “plenty”."
LOCKED = f"/Encrypt << /Filter /Standard /V 1 /R 2 /P -4 /O <{'1' * 64}> /U <{'2' * 64}> >> /ID [<00> <00>]"


@pytest.fixture
def read(tmp_path):
    def read(name, data, encoding=None):
        (tmp_path / "file").write_bytes(data)
        return read_file(tmp_path / "file", format_of(name), encoding)

    return read


def test_a_pdf_gives_its_pages_and_names_those_with_no_text(read):
    pages = ["Ada joined an inter-", "national and well-", "known firm."], [], ["She left."]
    document = read("memo.PDF", pdf(*pages))
    assert document.text == "Ada joined an inter\u00adnational and well\u00adknown firm.\n\nShe left."
    assert Quotable(document.text).find("international and well-known firm")
    assert document.notes == ["Pages with no text, as a scan has none: 2."]


def test_a_word_file_keeps_tables_and_tracked_insertions(read):
    rows = [("Name", "Left", "Pay"), ("Ada", "", "52000"), ("", "2021", "")]
    table = "".join(f"<w:tr>{''.join(f'<w:tc>{paragraph(cell)}</w:tc>' for cell in row)}</w:tr>" for row in rows)
    tracked = "<w:del><w:r><w:delText>Bob</w:delText></w:r></w:del><w:ins><w:r><w:t>A &lt; B</w:t></w:r></w:ins>"
    document = read("memo.docx", docx(f"<w:p>{tracked}</w:p><w:tbl>{table}</w:tbl>{paragraph('Done.')}"))
    assert document.text == "A < B\n\nName | Left | Pay\nAda | | 52000\n| 2021\n\nDone."


def test_a_page_gives_what_a_reader_sees(read):
    page = """<html><head><title>The  news</title><style>p {}</style></head><body><script>let a = "<p>"</script>
      <h1>Kites</h1><p>Ada <b>Q</b>uill &amp;
      Zo&euml;<br>left.<ul><li>One<li>Two</ul><svg><title>Icon</title></svg><pre>a\nb</pre><!-- unseen -->"""
    document = read("news.html", page.encode())
    assert (document.title, document.text) == ("The news", "Kites\n\nAda Quill & Zoë\nleft.\n\nOne\nTwo\n\na\nb")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "cp1252"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r", "  \n"])
def test_text_is_the_same_however_it_was_saved(read, encoding, line_end):
    document = read("note.md", f"# Café\n{NOTE}\n".replace("\n", line_end).encode(encoding))
    assert (document.title, document.text) == ("Café", f"# Café\n{NOTE}")


def test_another_encoding_is_read_if_the_file_or_the_user_names_it(read):
    text = "Анна переехала в Казань."
    assert read("a.txt", text.encode("cp1251"), "cp1251").text == text
    assert read("a.html", f'<meta charset="windows-1251"><p>{text}'.encode("cp1251")).text == text
    assert read("a.html", f'<meta charset="windows-1251"><p>{text}'.encode()).text == text
    assert read("a.eml", email(text, charset="koi8-r").as_bytes()).text.endswith(text)
    assert read("a.eml", email("東京へ移った。", charset="iso-2022-jp").as_bytes()).text.endswith("東京へ移った。")


def test_an_email_is_dated_by_its_header_and_never_by_its_prose(read):
    message = email("<p>On 1 May 2020 I <i>left</i>.</p>", subtype="html")
    message.add_attachment(b"...", maintype="application", subtype="pdf", filename="terms.pdf")
    assert read("a.eml", message.as_bytes()) == (
        "From: Zoë Marsh <zoe@example.com>\nTo: all@example.com\nSubject: Café news\n\nOn 1 May 2020 I left.",
        "Café news",
        parse_instant("2024-07-12T15:30:00Z"),
        ['Attachments are not read: "terms.pdf".'],
    )
    undated = read("a.eml", b"Date: last Tuesday\n" + email("Date: 1 May 2020", date=None).as_bytes())
    assert (undated.occurred_at, undated.notes) == (None, ["The email has no Date that can be read."])


@pytest.mark.parametrize(
    ("name", "data", "cause"),
    [
        ("scan.pdf", pdf([], []), "OCR"),
        ("locked.pdf", pdf(["Secret"], trailer=LOCKED), "password"),
        ("cut.pdf", pdf(["Ada"])[:60], "damaged, or is not PDF"),
        ("locked.docx", b"\xd0\xcf\x11\xe0" + bytes(600), "password"),
        ("cut.docx", docx(paragraph("Ada"))[:60], "damaged, or is not DOCX"),
        ("blank.html", b"<script>go()</script>", "no text"),
        ("empty.txt", b"", "empty"),
        ("binary.txt", bytes(range(256)) * 8, "not text"),
        ("russian.txt", "Анна переехала в Казань, и осталась там.".encode("cp1251"), "--encoding"),
        ("long.txt", b"word " * 400_001, "2,000,000 characters"),
        ("note.eml", b"Just words.", "not an email"),
        ("staff.csv", b"a,b", "erstwhile import"),
        ("README", b"Words.", "does not give its format"),
    ],
    ids=lambda given: given if isinstance(given, str) else "",
)
def test_a_refusal_names_its_cause(read, name, data, cause):
    with pytest.raises(Refusal, match=cause):
        read(name, data)


@pytest.mark.parametrize(("seconds", "memory", "limit"), [(0.3, 2**32, "SECONDS"), (120, 80 * 2**20, "MEMORY")])
async def test_a_small_file_that_unpacks_to_a_huge_one_is_stopped(tmp_path, seconds, memory, limit):
    (tmp_path / "file").write_bytes(docx("<w:p/>" * 5_000_000))
    before = psutil.Process().children()
    with pytest.raises(Refusal, match=f"ERSTWHILE_MAX_DOCUMENT_{limit}"):
        await ConfinedReader(seconds, memory).read(tmp_path / "file", "DOCX")
    assert psutil.Process().children() == before


def test_text_saved_from_a_terminal_loses_its_colour_codes(read):
    assert read("log.txt", b"\x1b[1;32mAda\x1b[0m left [1] m.").text == "Ada left [1] m."
