"""What a page may load and run."""


def content_policy(nonce: str | None = None) -> str:
    """A document's `nonce` lets it have an import map, and `blob:` lets that name the packed modules."""
    scripts = f"'self' 'nonce-{nonce}' blob:" if nonce else "'self'"
    return (
        f"default-src 'none'; script-src {scripts}; style-src 'self'; img-src 'self' data: blob:; "
        "connect-src 'self'; manifest-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
    )
