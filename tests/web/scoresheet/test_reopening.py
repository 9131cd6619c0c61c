import csv
from io import BytesIO, StringIO

import pytest
from werkzeug.datastructures import FileStorage

from tests.support.scoresheet import totals_on

# As release 1 wrote it, without the rules.
OLDER = """\
Deal,Dealer,Bid: Ada,Bid: East,Bid: South,Bid: West,Tricks: Ada,Tricks: East,Tricks: South,Tricks: West,\
Points: Ada – South,Total: Ada – South,Bags: Ada – South,\
Points: East – West,Total: East – West,Bags: East – West,Note
1,West,4,2,3,3,5,2,4,2,72,72,2,-50,-50,0,
2,North (Ada),4,Blind nil,3,5,4,0,3,6,70,142,2,251,201,1,
"""


def reopen(visitor, file, lang="en"):
    visitor.get(f"/{lang}/scoresheet/")
    return visitor.post(f"/{lang}/scoresheet/open", {"file": FileStorage(BytesIO(file), "sheet.csv")})


def saved_again(file, reads, writes, encoding):
    text = StringIO()
    rows = csv.reader(StringIO(file.decode("utf-8-sig")), delimiter=reads)
    csv.writer(text, delimiter=writes).writerows(rows)
    return text.getvalue().encode(encoding)


@pytest.mark.parametrize(
    ("lang", "name", "reads", "writes", "encoding"),
    [
        ("en", 'A, "B"; C', ",", ",", "utf-8-sig"),
        ("en", "Çağrı", ",", "\t", "utf-16"),
        ("en", "Győző", ";", ";", "utf-8-sig"),
        ("tr", "Çağrı", ";", ";", "cp1254"),
        ("hu", "Győző", ";", ";", "cp1250"),
        ("hu", "Győző", ";", ",", "utf-8"),
    ],
)
def test_a_sheet_comes_back_whole(keeper, visitor, new_visitor, lang, name, reads, writes, encoding):
    keeper.start(
        name, "", "=1+1", lang=lang, rules="turkish,blind_nil:always,nil_value:50,floor:-900", dealer="E"
    )
    keeper.deal("blind 2 8 nil", "0 4 8 1")
    visitor.submit("#entry", {"bid-NS": 6, "bid-EW": 7})
    visitor.submit("#entry", {"tricks-NS": 5, "adjust-EW": -30, "adjust-note": f"=renege, {name}"})
    keeper.bids("3 3 3 3")
    file = visitor.follow("a[href$='.csv']").response.data

    friend = new_visitor()
    page = reopen(friend, saved_again(file, reads, writes, encoding))
    assert totals_on(page) == (220, 14)
    link = page.one("a[href$='.csv']")["href"]
    assert friend.get(link.replace("/en/", f"/{lang}/")).response.data == file


def test_a_file_of_release_1_opens_under_the_readers_rules_once(visitor):
    page = reopen(visitor, OLDER.encode())
    assert totals_on(page) == (142, 201)
    assert reopen(visitor, OLDER.encode()).url == page.url


def test_a_title_empty_rows_decimals_and_another_order_change_nothing(visitor):
    headings, first, second = OLDER.splitlines()
    lines = ["Friday", "", headings.upper(), second, ",,,", first.replace(",4,", ", 4.0 ,")]
    assert totals_on(reopen(visitor, "\r".join(lines).encode())) == (142, 201)


def test_a_line_break_in_a_cell_is_read_past(visitor):
    file = OLDER.replace(",", ";").replace("Deal;Dealer", "Leosztás;Osztó").replace("-50;0;", '-50;0;"a\nb"')
    file = file.replace("Bid", "Vállalás").replace("Tricks", "Ütések").replace("1;West", "1;Nyugat")
    assert totals_on(reopen(visitor, file.encode("cp1250"))) == (142, 201)


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("1,West,4", "1,West,four", "Row 2: Bid: Ada. This cannot be read as a whole number."),
        ("5,2,4,2,72", "5,2,4,3,72", "Row 2: A deal has 13 tricks, but these add up to 14."),
        ("5,2,4,2,72", ",,,,72", "Row 2: Tricks: Ada. This is still empty."),
        ("70,142", "70,150", "Row 3: The total of Ada – South is “150”, but the deals give 142"),
        ("2,North", "1,North", "Row 3: Deal 1 is in the file twice."),
        ("2,North", "3,North", "Row 3: Deal 2 is missing"),
        ("1,West", "1,Ada", "Row 2: The dealer must be one of"),
        ("Bid: Ada,Bid: East", "Bid: East,Bid: Ada", "Row 1: There must be four columns"),
        (",Note", ",Note,Rules: bridge", "Row 1: The rules in the headings cannot be read"),
        (",Note", ",Note,Rules: turkish", "Row 3: East: This table does not play blind nil."),
        ("Deal,Dealer", "\0\1", "no row with a score sheet's headings"),
    ],
)
def test_what_cannot_be_read_gets_its_row_and_cause(visitor, old, new, cause):
    page = reopen(visitor, OLDER.replace(old, new).encode())
    assert (page.status, page.select("#sheets")) == (422, [])
    assert cause in page.one("#problems").text
