from playwright.sync_api import expect

from tutorial.web.core.languages import LANGUAGES


def test_a_phone_shows_the_course_in_a_header_of_one_row(phone):
    for language in LANGUAGES:
        phone.goto(f"/{language}/rules/")
        expect(phone.locator(f".site-nav a[href='/{language}/course/']")).to_be_in_viewport()
        assert phone.locator(".site-header").bounding_box()["height"] < 50


def test_the_header_keeps_to_one_row_wherever_it_gains_links(desktop):
    for language in LANGUAGES:
        for rules in ("hungarian", "hungarian,target:1000"):
            desktop.goto(f"/{language}/rules/?rules={rules}")
            for width in (544, 704, 992, 1280):
                desktop.set_viewport_size({"width": width, "height": 800})
                height = desktop.locator(".site-header").bounding_box()["height"]
                assert height < 50, (language, rules, width)
                expect(desktop.locator(".menu svg")).to_be_in_viewport(ratio=1)
