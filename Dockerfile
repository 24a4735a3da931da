FROM python:3.12-slim

WORKDIR /source
COPY pyproject.toml README.md LICENSE ./
COPY requirements/play.txt ./
COPY src src
RUN pip install --no-cache-dir --constraint play.txt . \
    && useradd --uid 1000 tabi \
    && install --directory --owner tabi --mode 700 /data

USER 1000
WORKDIR /data
VOLUME /data
ENV TABI_HOST=0.0.0.0 TABI_PORT=8000 TABI_DB=/data/tabi.db
EXPOSE 8000
HEALTHCHECK --start-period=30s CMD ["python", "-c", "import httpx, os; httpx.get(f'http://127.0.0.1:{os.environ[\"TABI_PORT\"]}/healthz', trust_env=False).raise_for_status()"]
CMD ["tabi", "serve"]
