from tabi.testing import client


def test_the_pages_client_and_types_are_those_of_the_operations():
    for path, text in client.files().items():
        assert path.read_text(encoding="utf-8") == text, "Run `make generated`."
