"""The form tells how a file was read, whether or not it can be used."""

from playwright.sync_api import expect

from tests.browser.helpers import assert_accessible


def test_the_form_shows_the_notes_on_a_file(phone, tmp_path):
    file = tmp_path / "places.csv"
    header = "name,dare_devil,waterbug,foodie,culture_buff,nature_lover\n"
    rows = "".join(f"{name},1,0,0,0,0\n" for name in ("Байкал", "Алтай", "Сочи", "Казань", "Урал", "Волга"))
    phone.goto("/")
    phone.locator("#jalan").get_by_role("button", name="Invite friends").click()
    phone.get_by_text("More options").click()
    phone.get_by_label("Upload my own file").check()
    notes = phone.get_by_role("list", name="Notes").get_by_role("listitem")

    file.write_text(f"{header}{rows}Total,6,0,0,0,0\n", "utf-8")
    phone.get_by_label("Choose a CSV").set_input_files(file)
    expect(notes).to_contain_text(["row 8: This row of totals"])
    assert_accessible(phone)

    file.write_text(f"{header}Café,9,0,0,0,0\nTotal\n", "utf-8")
    phone.get_by_label("Choose a CSV").set_input_files(file)
    expect(phone.get_by_role("list", name="Errors")).to_be_visible()
    expect(notes).to_contain_text(["row 3: This row of totals"])
