from playwright.sync_api import expect

from tutorial.web.core.languages import LANGUAGES


def test_a_phone_shows_the_course_in_a_header_of_one_row(phone):
    for language in LANGUAGES:
        phone.goto(f"/{language}/rules/")
        expect(phone.locator(f".site-nav a[href='/{language}/course/']")).to_be_in_viewport()
        assert phone.locator(".site-header").bounding_box()["height"] < 50
