from playwright.sync_api import expect

from tests.support.chromium import assert_accessible, assert_no_overflow, wait_for_htmx


def tap(page, kind, numbers):
    for number in numbers.split():
        page.tap(f"[data-kind={kind}] .keypad [value='{number}']")


def save(page):
    page.tap("#entry .primary")
    wait_for_htmx(page)


def test_a_whole_match_on_a_phone_then_a_correction_changes_the_winner(open_page):
    phone, follower = open_page(has_touch=True), open_page()
    phone.goto("/en/scoresheet/")
    for seat, name in zip("NESW", ("Çağrı", "Győző", "<b>", "=1+1"), strict=True):
        phone.fill(f"#name-{seat}", name)
    phone.select_option("[name=dealer]", "W")
    phone.check("[name=target][value='250']")
    phone.tap("#new-sheet .primary")
    wait_for_htmx(phone)
    follower.goto(phone.input_value("#share-url"))

    # In the order of bidding, which starts one seat later in each deal.
    for bids, tricks in [("3 3 4 3", "3 3 4"), ("3 0 3 6", "3 0 3"), ("2 5 1 5", "2 5 1")]:
        tap(phone, "bid", bids)
        save(phone)
        tap(phone, "tricks", tricks)
        expect(phone.locator(".derived")).to_have_value(str(13 - sum(map(int, tricks.split()))))
        save(phone)
    expect(phone.locator("#sheet-result h2")).to_have_text("Winners: Çağrı – <b>")
    expect(follower.locator("#sheet-result h2")).to_have_text("Winners: Çağrı – <b>")

    phone.tap("#deal-2 summary")
    phone.tap("#deal-2 .button")
    phone.tap("#tricks-S")
    tap(phone, "tricks", "1 3 6")
    phone.tap("#correction .primary")
    expect(phone.locator("#sheet-result")).to_have_count(0)
    expect(phone.locator(".scoreboard dd:first-of-type")).to_have_text(["61", "220"])

    wait_for_htmx(phone)
    tap(phone, "bid", "3 3 3 3")
    save(phone)
    tap(phone, "tricks", "3 3 4")
    save(phone)
    expect(phone.locator("#sheet-result h2")).to_have_text("Winners: Győző – =1+1")
    assert_no_overflow(phone)
    assert_accessible(phone)


def test_the_sheet_by_keyboard_in_hungarian(phone):
    phone.goto("/hu/scoresheet/")
    phone.fill("#name-N", "W" * 24)
    phone.keyboard.press("Enter")
    phone.wait_for_selector("#entry")
    wait_for_htmx(phone)
    phone.focus("#entry h2")
    for numbers in ("4 2 3 3", "10 2 1", "1 2 x 3"):
        for number in numbers.split():
            phone.keyboard.press("Tab")
            phone.keyboard.type(number)
        phone.keyboard.press("Enter")
        wait_for_htmx(phone)
    expect(phone.locator("#last-deal")).to_be_visible()
    expect(phone.locator("#problems")).to_be_focused()
    assert_no_overflow(phone)
    assert_accessible(phone, ["light"])


def test_enter_starts_the_sheet_after_a_visit_to_the_house_rules_without_javascript(open_page):
    phone = open_page(javascript=False)
    phone.goto("/en/scoresheet/")
    phone.fill("#name-N", "Ada")
    phone.click("#set-house-rules")
    expect(phone.locator("#house-rules")).to_be_visible()
    phone.go_back()
    phone.press("#name-E", "Enter")
    expect(phone.locator(".scoreboard")).to_contain_text("Ada – South")
