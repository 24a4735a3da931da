"""One JSON object a line. Requests are not logged, so neither is a token."""

import json
import logging
from datetime import UTC, datetime
from logging.handlers import RotatingFileHandler

FILE_BYTES = 5 << 20
_STANDARD = {*vars(logging.makeLogRecord({})), "message", "asctime", "color_message", "websocket"}


class JsonLines(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        line = {
            "time": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
            "level": record.levelname.lower(),
            "event": record.getMessage().strip(),
        } | {name: value for name, value in vars(record).items() if name not in _STANDARD}
        if record.exc_info:
            line["traceback"] = self.formatException(record.exc_info)
        return json.dumps(line, default=str)


def configure(level: str, file: str = "") -> None:
    handler = RotatingFileHandler(file, "a", FILE_BYTES, backupCount=1) if file else logging.StreamHandler()
    handler.setFormatter(JsonLines())
    # Libraries stay at warnings whatever the level: at debug, the WebSocket library prints messages.
    logging.basicConfig(handlers=[handler], level=logging.WARNING, force=True)
    logging.getLogger("tabi").setLevel(level.upper())
